#include "viewer/window/transport.hpp"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QSignalBlocker>
#include <QStyle>
#include <QToolButton>
#include <cmath>

#include "viewer/window/widgets.hpp"

namespace mazebench::viewer {
namespace {

constexpr Tick timeline_notches = 1'000'000;  // a slider counts in `int`

// The handle comes to where it is clicked.
class Slider : public QSlider {
 public:
  Slider() : QSlider(Qt::Horizontal) {}

 protected:
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override {
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength);
    setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2,
                                             width() - handle));
  }
};

}  // namespace

Transport::Transport(Playback& playback, QMenu& menu, std::function<void()> on_change)
    : playback_(playback),
      on_change_(std::move(on_change)),
      timeline_(make<Slider>("timeline")),
      speed_(make<Slider>("speed")),
      speed_label_(new QLabel),
      clock_(make<QComboBox>("clock")) {
  add_actions(menu);
  clock_->addItems({"clock: expansions", "clock: cells scanned"});
  speed_->setRange(Playback::slowest, Playback::fastest);
  speed_->setFixedWidth(100);

  auto* const row = new QHBoxLayout(this);
  row->setContentsMargins({});
  for (QAction* const action : {back_, play_, forward_}) {
    auto* const button = make<QToolButton>(action->text());
    button->setDefaultAction(action);
    button->setAutoRepeat(action != play_);
    button->setMinimumWidth(48);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    row->addWidget(button);
  }
  row->addWidget(timeline_, 1);
  row->addSpacing(12);
  row->addWidget(speed_label_);
  row->addWidget(speed_);
  row->addWidget(clock_);

  connect(timeline_, &QSlider::valueChanged, this, [this](int notch) {
    playback_.seek(playback_.end() * notch / std::max(timeline_->maximum(), 1));
    on_change_();
  });
  connect(speed_, &QSlider::valueChanged, this, [this](int speed) {
    playback_.set_speed(speed);
    on_change_();
  });
  connect(clock_, &QComboBox::activated, this, [this](int index) {
    playback_.set_clock(static_cast<Clock>(index));
    on_change_();
  });
}

QAction* Transport::add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& action) {
  QAction* const added = add_action(menu, text, keys, [this, action] {
    action();
    on_change_();
  });
  added->setToolTip(text + " (" + keys.front().toString() + ")");
  added->setIconVisibleInMenu(false);
  return added;
}

void Transport::add_actions(QMenu& menu) {
  play_ = add(menu, "Play or pause", {Qt::Key_Space}, [this] { playback_.toggle_play(); });
  // A clicker sends Page Down and Page Up.
  forward_ =
      add(menu, "Step forward", {Qt::Key_Right, Qt::Key_PageDown}, [this] { playback_.step(1); });
  back_ = add(menu, "Step back", {Qt::Key_Left, Qt::Key_PageUp}, [this] { playback_.step(-1); });
  add(menu, "To the beginning", {Qt::Key_Home}, [this] { playback_.seek(0); });
  add(menu, "To the end", {Qt::Key_End}, [this] { playback_.seek(~Tick{0}); });
  menu.addSeparator();
  add(menu, "Faster", {Qt::Key_Up}, [this] { playback_.set_speed(playback_.speed() + 1); });
  add(menu, "Slower", {Qt::Key_Down}, [this] { playback_.set_speed(playback_.speed() - 1); });
  add(menu, "Switch the clock", {Qt::Key_C}, [this] {
    playback_.set_clock(playback_.clock() == Clock::scanned ? Clock::expansions : Clock::scanned);
  });
  back_->setIconText("Back");
  forward_->setIconText("Step");
}

void Transport::refresh() {
  const QSignalBlocker quiet_timeline(timeline_);
  const QSignalBlocker quiet_speed(speed_);
  const Tick end = std::max<Tick>(playback_.end(), 1);
  const Tick notches = std::min(end, timeline_notches);
  timeline_->setMaximum(static_cast<int>(notches));
  timeline_->setValue(static_cast<int>(playback_.now() * notches / end));

  const int speed = playback_.speed();
  speed_->setValue(speed);
  speed_label_->setText(
      qt(fmt::format("speed {}{}×", speed < 0 ? "1/" : "", 1 << std::abs(speed))));
  speed_label_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  speed_label_->setMinimumWidth(fontMetrics().horizontalAdvance("speed 1/4096×"));
  clock_->setCurrentIndex(static_cast<int>(playback_.clock()));
  play_->setIcon(
      style()->standardIcon(playback_.is_playing() ? QStyle::SP_MediaPause : QStyle::SP_MediaPlay));
}

}  // namespace mazebench::viewer
