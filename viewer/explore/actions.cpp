// The table of what keys, menus and buttons do.
#include <array>

#include "viewer/explore/explorer.hpp"

namespace mazebench::viewer {
namespace {

// By a quarter of a pane.
template <int right, int down>
void pan_view(Explorer& it) {
  const Box room = it.panes().layout().front().maze.room;
  it.panes().pan({-right * room.width / 4, -down * room.height / 4});
}

template <int change>
void change_speed(Explorer& it) {
  it.playback().set_speed(it.playback().speed() + change);
}

template <Tool tool>
void choose_tool(Explorer& it) {
  it.tool = tool;
}

void switch_clock(Explorer& it) {
  const bool is_scanned = it.playback().unit() == TickUnit::scanned;
  it.playback().set_unit(is_scanned ? TickUnit::expansions : TickUnit::scanned);
}

constexpr auto action_table = std::to_array<ExplorerAction>({
    {"undo", "Edit", "Undo", "Ctrl+Z", [](Explorer& it) { it.undo(); }},
    {"redo", "Edit", "Redo", "Ctrl+Shift+Z; Ctrl+Y", [](Explorer& it) { it.redo(); }},
    {"clear", "Edit", "Clear the maze", "Del", [](Explorer& it) { it.clear(); }},
    {"play", "Play", "Play or pause", "Space", [](Explorer& it) { it.playback().toggle_play(); }},
    {"step", "Play", "Step", "Right", [](Explorer& it) { it.playback().step(1); }},
    {"back", "Play", "Back", "Left", [](Explorer& it) { it.playback().step(-1); }},
    // A clicker sends these two keys.
    {"wave", "Play", "Step a whole wave", "PgDown", [](Explorer& it) { it.step_wave(1); }},
    {"wave-back", "Play", "Back a whole wave", "PgUp", [](Explorer& it) { it.step_wave(-1); }},
    {"rewind", "Play", "To the beginning", "Home", [](Explorer& it) { it.playback().seek(0); }},
    {"end", "Play", "To the end", "End", [](Explorer& it) { it.playback().seek_end(); }},
    {"faster", "Play", "Faster", "Up", change_speed<1>},
    {"slower", "Play", "Slower", "Down", change_speed<-1>},
    {"clock", "Play", "Switch the clock", "C", switch_clock},
    {"zoom-in", "Zoom", "Zoom in", "+; =", [](Explorer& it) { it.panes().zoom(1.5); }},
    {"zoom-out", "Zoom", "Zoom out", "-", [](Explorer& it) { it.panes().zoom(1 / 1.5); }},
    {"zoom-fit", "Zoom", "Whole maze", "0", [](Explorer& it) { it.panes().zoom(0); }},
    {"pan-left", "Zoom", "Pan left", "Shift+Left", pan_view<-1, 0>},
    {"pan-right", "Zoom", "Pan right", "Shift+Right", pan_view<1, 0>},
    {"pan-up", "Zoom", "Pan up", "Shift+Up", pan_view<0, -1>},
    {"pan-down", "Zoom", "Pan down", "Shift+Down", pan_view<0, 1>},
    {"next-lesson", "Lessons", "Next lesson", "N",
     [](Explorer& it) { it.open_lesson(it.lesson() ? *it.lesson() + 1 : 0); }},
    {"previous-lesson", "Lessons", "Previous lesson", "P",
     [](Explorer& it) { it.open_lesson(it.lesson().value_or(1) - 1); }},
    {"diagonals", "", "Diagonals", "D", [](Explorer& it) { it.toggle_diagonals(); }},
    {"start", "", "Start", "1", choose_tool<Tool::start>},
    {"goal", "", "Goal", "2", choose_tool<Tool::goal>},
    {"walls", "", "Walls", "3", choose_tool<Tool::wall>},
    {"erase", "", "Erase", "4", choose_tool<Tool::erase>},
    {"weight", "", "Terrain", "5", choose_tool<Tool::weight>},
});

}  // namespace

std::span<const ExplorerAction> explorer_actions() {
  return action_table;
}

}  // namespace mazebench::viewer
