#include "viewer/window/window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QProxyStyle>
#include <QTabBar>
#include <vector>

#include "harness/files/built_in.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/formats.hpp"

namespace mazebench::viewer {
namespace {

// One look on every desktop, in which a slider's handle comes to where it is clicked. On the
// projector the menu bar cannot be seen, so Alt must not give it the keys.
struct PlainStyle : QProxyStyle {
  PlainStyle() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* data) const override {
    if (hint == SH_Slider_AbsoluteSetButtons) {
      return Qt::LeftButton;
    }
    return hint == SH_MenuBar_AltKeyNavigation ? 0
                                               : QProxyStyle::styleHint(hint, option, widget, data);
  }
};

}  // namespace

Window::Window(const harness::Command& command, const Programs& programs)
    : explore_(new ExploreTab(programs)),
      charts_(new ChartsTab(command, [this](const Scene& scene) { explore(scene); })) {
  setWindowTitle("mazebench");
  setAcceptDrops(true);
  QApplication::setStyle(new PlainStyle);
  QApplication::instance()->installEventFilter(this);
  tabs_->setDocumentMode(true);
  tabs_->addTab(explore_, "Explore");
  tabs_->addTab(charts_, "Charts");
  setCentralWidget(tabs_);
  add_file_menu();
  add_other_menus();
  resize(QSize(1280, 860).boundedTo(0.93 * screen()->availableSize()));
  fit_type();
}

void Window::add_file_menu() {
  QMenu& menu = *menuBar()->addMenu("&File");
  menu.addAction("&Open a maze or results…", QKeySequence::Open, this, [this] {
    open_files(QFileDialog::getOpenFileNames(this, "Open a maze, or results"));
  });
  QAction* const compare = menu.addAction("Compare with other &results…", this, [this] {
    attempt(this, [this] { charts_->compare(); });
    tabs_->setCurrentWidget(charts_);
  });
  connect(&menu, &QMenu::aboutToShow, this,
          [=, this] { compare->setEnabled(!charts_->runs().empty()); });
  menu.addSeparator();
  menu.addAction("&Save the maze or the results…", QKeySequence::Save, this,
                 [this] { is_exploring() ? explore_->save() : charts_->save(); });
  menu.addAction("Save the &picture, or a GIF…", {"Ctrl+Shift+S"}, this, &Window::save_picture);
  menu.addAction("&Copy the picture", QKeySequence::Copy, this,
                 [this] { QApplication::clipboard()->setImage(to_image(figure())); });
  menu.addSeparator();
  menu.addAction("&Quit", {"Ctrl+Q"}, this, &Window::close);
}

void Window::add_other_menus() {
  QMenu& mazes = *menuBar()->addMenu("&Maze");
  mazes.addAction("&New…", QKeySequence::New, this, [this] {
    harness::Origin blank{.size = explore_->explorer().scene().problem.maze->size()};
    explore(ask_new_maze(this, blank));
  });
  mazes.addAction("&Generate…", {"Ctrl+G"}, this,
                  [this] { explore(ask_new_maze(this, last_generated_)); });
  mazes.addSeparator();
  for (const harness::BuiltInFile& preset : harness::presets()) {
    mazes.addAction(qt(preset.name), this, [this, preset] { explore(preset_scene(preset.name)); });
  }

  QMenu* const lessons = &explore_->menu("Lessons");
  menuBar()->addMenu(lessons);
  connect(lessons, &QMenu::triggered, this, [this] { tabs_->setCurrentWidget(explore_); });
  for (const std::string_view name : {"Solvers", "Edit", "Play", "Zoom"}) {
    QMenu* const menu = &explore_->menu(name);
    menuBar()->addMenu(menu);
    connect(tabs_, &QTabWidget::currentChanged, menu,
            [=, this] { menu->setEnabled(is_exploring()); });
  }

  QMenu& view = *menuBar()->addMenu("&View");
  view.addAction("The other &tab", Qt::Key_T, this,
                 [this] { tabs_->setCurrentIndex(1 - tabs_->currentIndex()); });
  present_ = view.addAction("&Projector");
  present_->setShortcuts({Qt::Key_F5, Qt::Key_F11});
  present_->setCheckable(true);
  connect(present_, &QAction::toggled, this, &Window::present);
}

void Window::present(bool is_on) {
  menuBar()->setMaximumHeight(is_on ? 0 : QWIDGETSIZE_MAX);  // a hidden bar would lose its keys
  tabs_->tabBar()->setVisible(!is_on);
  for (QToolBar* const bar : explore_->findChildren<QToolBar*>()) {
    bar->setVisible(!is_on);
  }
  setWindowState(windowState().setFlag(Qt::WindowFullScreen, is_on));
  fit_type();
}

void Window::fit_type() {
  QFont type = font();
  type.setPixelSize(present_->isChecked() ? std::max(18, std::min(width() / 56, height() / 36))
                                          : 15);
  if (type != QApplication::font()) {
    QApplication::setFont(type);
  }
}

void Window::open(const Documents& documents) {
  explore(documents.scene);
  if (!documents.runs.empty() && charts_->open(documents.runs)) {
    tabs_->setCurrentWidget(charts_);
  }
}

void Window::explore(const std::optional<Scene>& scene) {
  if (scene && explore_->explorer().open(*scene)) {
    explore_->refresh();
    tabs_->setCurrentWidget(explore_);
  }
}

void Window::open_files(const QStringList& paths) {
  std::vector<std::string> names(paths.size());
  std::ranges::transform(paths, names.begin(),
                         [](const QString& path) { return path.toStdString(); });
  attempt(this, [&] { open(load_documents(names, {}, std::bind_front(ask_symbols, this))); });
}

Figure Window::figure() const {
  return is_exploring() ? figure_of(explore_->explorer().panes()) : charts_->figure();
}

void Window::save_picture() {
  const Figure shown = figure();
  const auto all = words_of(FigureFormat{});
  const std::vector formats(all.begin(),
                            all.begin() + (shown.panes ? 4 : 3));  // the fourth is GIF
  QStringList filters;
  for (const auto& [format, word] : formats) {
    filters.append(QString("%1 (*.%2)").arg(qt(word).toUpper(), qt(word)));
  }
  save_as(this, "Save the picture", "picture", filters, [&](const std::string& path) {
    harness::write_file(path, encode(shown, harness::choose_format(formats, "", path).value));
  });
}

void Window::closeEvent(QCloseEvent* event) {
  event->setAccepted(explore_->may_discard() && charts_->may_discard());
}

// A list would close as soon as Esc is offered to it as a shortcut, and the key would then come
// here.
bool Window::eventFilter(QObject* /*watched*/, QEvent* event) {
  return event->type() == QEvent::ShortcutOverride &&
         static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
         QApplication::activePopupWidget() != nullptr;
}

// Not a shortcut, which would take the key from an open list.
void Window::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    present_->setChecked(false);
  }
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
  const QList<QUrl> urls = event->mimeData()->urls();
  event->setAccepted(!urls.empty() && std::ranges::all_of(urls, &QUrl::isLocalFile));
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
