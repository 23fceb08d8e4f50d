#include "viewer/window/window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QTabBar>
#include <vector>

#include "harness/files/presets.hpp"
#include "harness/results/results_file.hpp"
#include "harness/text/formats.hpp"
#include "viewer/export.hpp"
#include "viewer/window/maze_dialogs.hpp"
#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {

Window::Window(const Registry& registry, const harness::Command& command, const Programs& programs)
    : tabs_(make<QTabWidget>("tabs")),
      explore_(new ExploreTab(registry, programs)),
      charts_(new ChartsTab(registry, command, [this](const Scene& scene) { explore(scene); })) {
  setWindowTitle("mazebench");
  setAcceptDrops(true);
  QApplication::instance()->installEventFilter(this);
  tabs_->setDocumentMode(true);
  tabs_->addTab(explore_, "Explore");
  tabs_->addTab(charts_, "Charts");
  setCentralWidget(tabs_);
  add_file_menu();
  add_maze_menus();
  for (const std::string_view name : {"Solvers", "Edit", "Play", "Zoom"}) {
    QMenu* const menu = &explore_->menu(name);
    menuBar()->addMenu(menu);
    connect(tabs_, &QTabWidget::currentChanged, menu,
            [=, this] { menu->setEnabled(is_exploring()); });
  }
  add_view_menu();
  resize(QSize(1280, 860).boundedTo(0.93 * screen()->availableSize()));
  fit_type();
}

void Window::add_file_menu() {
  QMenu& menu = *menuBar()->addMenu("&File");
  add_action(menu, "&Open a maze or results…", {QKeySequence::Open}, [this] {
    open_files(QFileDialog::getOpenFileNames(this, "Open a maze, or results"));
  });
  QAction* const compare =
      add_action(menu, "Compare with other &results…", {}, [this] { compare_with_file(); });
  menu.addSeparator();
  add_action(menu, "&Save the maze or the results…", {QKeySequence::Save},
             [this] { is_exploring() ? explore_->save() : charts_->save(); });
  add_action(menu, "Save the &picture, or a GIF…", {{"Ctrl+Shift+S"}}, [this] { save_picture(); });
  add_action(menu, "&Copy the picture", {QKeySequence::Copy},
             [this] { QApplication::clipboard()->setImage(to_image(figure())); });
  menu.addSeparator();
  add_action(menu, "&Quit", {{"Ctrl+Q"}}, [this] { close(); });
  connect(&menu, &QMenu::aboutToShow, this,
          [this, compare] { compare->setEnabled(!charts_->runs().empty()); });
}

void Window::add_maze_menus() {
  QMenu& mazes = *menuBar()->addMenu("&Maze");
  add_action(mazes, "&New…", {QKeySequence::New}, [this] {
    explore(ask_blank(this, explore_->explorer().scene().problem.maze->size()));
  });
  add_action(mazes, "&Generate…", {{"Ctrl+G"}},
             [this] { explore(ask_generated(this, last_generated_)); });
  mazes.addSeparator();
  for (const harness::Preset& preset : harness::presets()) {
    add_action(mazes, qt(preset.name), {},
               [this, name = preset.name] { explore(preset_scene(name)); });
  }

  QMenu* const lessons = &explore_->menu("Lessons");
  menuBar()->addMenu(lessons);
  connect(lessons, &QMenu::triggered, this, [this] { tabs_->setCurrentWidget(explore_); });
}

void Window::add_view_menu() {
  QMenu& menu = *menuBar()->addMenu("&View");
  add_action(menu, "The other &tab", {Qt::Key_T},
             [this] { tabs_->setCurrentIndex(1 - tabs_->currentIndex()); });
  present_ = add_action(menu, "&Projector", {Qt::Key_F5, Qt::Key_F11},
                        [this] { present(present_->isChecked()); });
  present_->setCheckable(true);
}

void Window::present(bool is_on) {
  present_->setChecked(is_on);
  menuBar()->setMaximumHeight(is_on ? 0 : QWIDGETSIZE_MAX);  // a hidden bar would lose its keys
  tabs_->tabBar()->setVisible(!is_on);
  explore_->show_controls(!is_on);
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
  if (const Scene* const scene = std::get_if<Scene>(&documents)) {
    explore(*scene);
  } else if (charts_->open(std::get<std::vector<NamedResults>>(documents))) {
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
  std::vector<std::string> names;
  for (const QString& path : paths) {
    names.push_back(path.toStdString());
  }
  if (names.empty()) {
    return;
  }
  attempt(this, [&] {
    if (const auto documents = load_documents(names, {}, std::bind_front(ask_symbols, this))) {
      open(*documents);
    }
  });
}

void Window::compare_with_file() {
  const QString path = QFileDialog::getOpenFileName(this, "Compare with other results");
  if (!path.isEmpty()) {
    attempt(this, [&] {
      const std::string file = path.toStdString();
      const std::string name = QFileInfo(path).fileName().toStdString();
      charts_->compare_with(
          {name == charts_->runs().back().name ? file : name, harness::load_results(file)});
      tabs_->setCurrentWidget(charts_);
    });
  }
}

Figure Window::figure() const {
  return is_exploring() ? figure_of(explore_->explorer().panes()) : charts_->view().figure();
}

void Window::save_picture() {
  const Figure shown = figure();
  const auto all = words_of(FigureFormat{});
  const std::vector formats(all.begin(),
                            all.begin() + (shown.animation ? 4 : 3));  // the fourth is GIF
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
  if (event->key() == Qt::Key_Escape && present_->isChecked()) {
    present(false);
  }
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
