// The window: two tabs, the menus, and the files that come and go.
#pragma once

#include <QMainWindow>
#include <QTabWidget>
#include <optional>

#include "viewer/window/charts_tab.hpp"
#include "viewer/window/explore_tab.hpp"

namespace mazebench::viewer {

class Window : public QMainWindow {
 public:
  // `command` is what the Run button starts.
  explicit Window(const harness::Command& command, const Programs& programs = {});

  void open(const Documents& documents);

 protected:
  void closeEvent(QCloseEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* /*event*/) override { fit_type(); }
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void add_file_menu();
  void add_other_menus();
  void explore(const std::optional<Scene>& scene);
  void open_files(const QStringList& paths);
  void save_picture();
  void present(bool is_on);
  void fit_type();
  bool is_exploring() const { return tabs_->currentWidget() == explore_; }
  Figure figure() const;

  QTabWidget* tabs_ = make<QTabWidget>("tabs");
  ExploreTab* explore_;
  ChartsTab* charts_;
  QAction* present_ = nullptr;
  harness::Origin last_generated_{harness::Source::family, "medium", {31, 21}};
};

}  // namespace mazebench::viewer
