#include "viewer/paint/figure.hpp"

#include <QBuffer>
#include <QFontInfo>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "harness/reports/outputs.hpp"

namespace mazebench::viewer {
namespace {

constexpr int dots_per_inch = 96;

void paint_on(QPaintDevice& device, const Figure& figure) {
  QPainter painter(&device);
  figure.paint(painter);
}

}  // namespace

Figure figure_of(const Panes& panes) {
  const auto paint = [panes](QPainter& painter) {
    QtCanvas canvas(painter);
    panes.paint(canvas);
  };
  return {QSizeF(panes.width, panes.height).toSize(), paint, panes};
}

QImage to_image(const Figure& figure, int pixels_per_unit) {
  QImage image(pixels_per_unit * figure.size, QImage::Format_RGB32);
  image.setDevicePixelRatio(pixels_per_unit);
  paint_on(image, figure);
  image.setDevicePixelRatio(1);
  return image;
}

std::string encode(const Figure& figure, FigureFormat format) {
  if (format == FigureFormat::gif) {
    return to_gif(figure.panes.value());
  }
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (format == FigureFormat::png) {
    QImage image = to_image(figure);
    image.setText("Comment", qt(harness::export_marker));
    image.save(&buffer, "png");
  } else if (format == FigureFormat::svg) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle("mazebench");
    svg.setDescription(qt(harness::export_marker));
    svg.setResolution(dots_per_inch);
    svg.setSize(figure.size);
    svg.setViewBox(QRect({}, figure.size));
    paint_on(svg, figure);
    // Qt opens a group for each change of pen or font, and most of them stay empty.
    static const QRegularExpression empty_group("<g [^<>]*>\\s*</g>\\s*");
    // Qt's name for its default font means nothing to a browser.
    static const QRegularExpression family(R"(font-family="[^"]*")");
    const QString known = QString(R"(font-family="'%1', sans-serif")")
                              .arg(QFontInfo(QFont()).family().toHtmlEscaped());
    return QString::fromUtf8(buffer.data())
        .remove(empty_group)
        .replace(family, known)
        .toStdString();
  } else {
    QPdfWriter pdf(&buffer);
    pdf.setDocumentXmpMetadata("<x:xmpmeta xmlns:x='adobe:ns:meta/'><!-- " +
                               qt(harness::export_marker).toUtf8() + " --></x:xmpmeta>");
    pdf.setResolution(dots_per_inch);
    pdf.setPageSize(
        QPageSize(QSizeF(figure.size) / dots_per_inch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint_on(pdf, figure);
  }
  return buffer.data().toStdString();
}

}  // namespace mazebench::viewer
