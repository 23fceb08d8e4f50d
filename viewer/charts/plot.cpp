#include "viewer/charts/plot.hpp"

#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>

#include "viewer/explore/colours.hpp"

namespace mazebench::viewer {
namespace {

void add_axis(QChart& chart, Qt::Alignment side, const ValueAxis& values) {
  auto* const axis = new QCategoryAxis;
  axis->setStartValue(values.range.low - 1);
  for (const double tick : values.ticks) {
    axis->append(QString::number(axis->count()), values.place(tick));
  }
  axis->setLabelsVisible(false);
  axis->setLineVisible(false);
  axis->setGridLineColor(QColor(colours::rule));
  chart.addAxis(axis, side);
  for (QAbstractSeries* const series : chart.series()) {
    series->attachAxis(axis);
  }
  axis->setRange(values.range.low, values.range.high);
}

}  // namespace

void draw_plot(QPainter& painter, const Plot& plot) {
  QGraphicsScene scene;
  auto* const chart = new QChart;
  scene.addItem(chart);

  auto* const groups = new QBarSeries;
  groups->setBarWidth(Plot::group_width);
  for (const Plot::Bars& bars : plot.bars) {
    auto* const set = new QBarSet({});
    set->append(bars.heights);
    set->setBrush(bars.fill);
    set->setPen(bars.outline);
    groups->append(set);
  }
  chart->addSeries(groups);
  for (const Plot::Polyline& line : plot.lines) {
    auto* const series = new QLineSeries;
    series->append(line.points);
    series->setPen(line.pen);
    chart->addSeries(series);
  }
  add_axis(*chart, Qt::AlignBottom, plot.x);
  add_axis(*chart, Qt::AlignLeft, plot.y);

  // With `setPlotArea` the grid stays behind, so the chart is sized until its own area fits.
  chart->legend()->hide();
  chart->setBackgroundVisible(false);
  chart->resize(plot.area.size() + QSizeF(200, 200));
  chart->layout()->activate();
  chart->resize(plot.area.size() + chart->size() - chart->plotArea().size());
  chart->layout()->activate();
  const QMarginsF rim(1, 1, 1, 0);  // where an axis of categories always draws a line
  painter.setBrush(Qt::NoBrush);    // or it would fill a dashed line
  scene.render(&painter, plot.area - rim, chart->plotArea() - rim, Qt::IgnoreAspectRatio);
}

}  // namespace mazebench::viewer
