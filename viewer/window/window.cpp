#include "viewer/window/window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QShortcut>

#include "harness/files/presets.hpp"
#include "harness/results/results_file.hpp"
#include "harness/text/names.hpp"
#include "viewer/window/maze_dialogs.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {

Window::Window(const harness::Plan& plan)
    : tabs_(make<QTabWidget>("tabs")),
      explore_(new ExploreTab),
      charts_(new ChartsTab(plan, [this](const Scene& scene) { explore(scene); })) {
  setWindowTitle("mazebench");
  setAcceptDrops(true);
  tabs_->setDocumentMode(true);
  tabs_->addTab(explore_, "Explore");
  tabs_->addTab(charts_, "Charts");
  setCentralWidget(tabs_);
  add_file_menu();
  add_maze_menus();
  for (QMenu* const menu : explore_->menus()) {
    menuBar()->addMenu(menu);
  }
  add_view_menu();
  connect(tabs_, &QTabWidget::currentChanged, this, [this] { offer_menus(); });
  resize(QSize(1280, 860).boundedTo(0.93 * screen()->availableSize()));
  fit_type();
}

void Window::add_file_menu() {
  QMenu& menu = *menuBar()->addMenu("&File");
  add_action(menu, "&Open a maze or results…", {QKeySequence::Open}, [this] {
    open_files(QFileDialog::getOpenFileNames(this, "Open a maze, or results"));
  });
  compare_ = add_action(menu, "Compare with other &results…", {}, [this] { compare_with_file(); });
  menu.addSeparator();
  save_maze_ =
      add_action(menu, "&Save the maze…", {QKeySequence::Save}, [this] { explore_->save(); });
  save_results_ = add_action(menu, "Save the resu&lts…", {}, [this] { charts_->save(); });
  add_action(menu, "Save the &picture…", {{"Ctrl+Shift+S"}}, [this] { save_picture(); });
  add_action(menu, "&Copy the picture", {QKeySequence::Copy},
             [this] { QApplication::clipboard()->setImage(to_image(picture())); });
  menu.addSeparator();
  add_action(menu, "&Quit", {{"Ctrl+Q"}}, [this] { close(); });
  connect(&menu, &QMenu::aboutToShow, this,
          [this] { compare_->setEnabled(!charts_->runs().empty()); });
}

void Window::add_maze_menus() {
  QMenu& mazes = *menuBar()->addMenu("&Maze");
  add_action(mazes, "&New…", {QKeySequence::New}, [this] {
    explore(ask_blank(this, explore_->board().panes.playback.race().problem.maze->size()));
  });
  add_action(mazes, "&Generate…", {{"Ctrl+G"}},
             [this] { explore(ask_generated(this, last_generated_)); });
  mazes.addSeparator();
  int number = 0;
  for (const harness::Preset& preset : harness::presets()) {
    add_action(mazes, qt(preset.name), {QString("Ctrl+%1").arg(++number)},
               [this, name = preset.name] { explore(preset_scene(name)); });
  }

  QMenu& menu = *menuBar()->addMenu("&Lessons");
  for (const Scene& lesson : lessons()) {
    add_action(menu, qt(lesson.name), {QString("Ctrl+%1").arg(++number)},
               [this, lesson] { explore(lesson); });
  }
}

void Window::add_view_menu() {
  QMenu& menu = *menuBar()->addMenu("&View");
  add_action(menu, "The other &tab", {Qt::Key_T},
             [this] { tabs_->setCurrentIndex(1 - tabs_->currentIndex()); });
  present_ = add_action(menu, "&Presentation", {Qt::Key_F5, Qt::Key_F11}, [this] {
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, present_->isChecked()));
    fit_type();
  });
  present_->setCheckable(true);
  connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, [this] {
    if (present_->isChecked()) {
      present_->trigger();
    }
  });
}

void Window::offer_menus() {
  const bool is_exploring = tabs_->currentWidget() == explore_;
  for (QMenu* const menu : explore_->menus()) {
    menu->setEnabled(is_exploring);
  }
  save_maze_->setShortcut(is_exploring ? QKeySequence::Save : QKeySequence());
  save_results_->setShortcut(is_exploring ? QKeySequence() : QKeySequence::Save);
}

void Window::fit_type() {
  QFont type = font();
  type.setPixelSize(present_->isChecked() ? std::max(20, std::min(width() / 54, height() / 40))
                                          : 15);
  if (type != QApplication::font()) {
    QApplication::setFont(type);
  }
}

void Window::open(const Documents& documents) {
  if (const Scene* const scene = std::get_if<Scene>(&documents)) {
    explore(*scene);
  } else if (charts_->open(std::get<std::vector<Run>>(documents))) {
    tabs_->setCurrentWidget(charts_);
  }
}

void Window::explore(const std::optional<Scene>& scene) {
  if (scene && explore_->open(*scene)) {
    tabs_->setCurrentWidget(explore_);
  }
}

void Window::open_files(const QStringList& paths) {
  std::vector<std::string> names;
  for (const QString& path : paths) {
    names.push_back(path.toStdString());
  }
  if (names.empty()) {
    return;
  }
  attempt(this, [&] {
    try {
      open(load_documents(names));
    } catch (const WallUnknown&) {
      if (const std::optional<std::string> wall = ask_wall(this)) {
        open(load_documents(names, {.walls = {*wall}}));
      }
    }
  });
}

void Window::compare_with_file() {
  const QString path = QFileDialog::getOpenFileName(this, "Compare with other results");
  if (!path.isEmpty()) {
    attempt(this, [&] {
      const std::string name = path.toStdString();
      charts_->compare_with(
          {QFileInfo(path).fileName().toStdString(), harness::load_results(name)});
      tabs_->setCurrentWidget(charts_);
    });
  }
}

Picture Window::picture() const {
  return tabs_->currentWidget() == explore_ ? explore_->board().picture()
                                            : charts_->view().picture();
}

void Window::save_picture() {
  save_as(this, "Save the picture", "picture", {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"},
          [shown = picture()](const std::string& path) {
            const std::string suffix = QFileInfo(qt(path)).suffix().toLower().toStdString();
            viewer::save_picture(shown, path, harness::parse_word<Format>(suffix));
          });
}

void Window::closeEvent(QCloseEvent* event) {
  event->setAccepted(explore_->may_discard() && charts_->may_discard());
}

void Window::resizeEvent(QResizeEvent* /*event*/) {
  fit_type();
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
  const QList<QUrl> urls = event->mimeData()->urls();
  if (!urls.empty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) {
    event->acceptProposedAction();
  }
}

void Window::dropEvent(QDropEvent* event) {
  QStringList paths;
  for (const QUrl& url : event->mimeData()->urls()) {
    paths.append(url.toLocalFile());
  }
  // Later, so that a question does not hold up the program that the files came from.
  QTimer::singleShot(0, this, [this, paths] { open_files(paths); });
}

}  // namespace mazebench::viewer
