#include "viewer/paint/picture.hpp"

#include <QBuffer>
#include <QFontInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "viewer/paint/gif.hpp"

namespace mazebench::viewer {
namespace {

constexpr int dots_per_inch = 96;

void paint_on(QPaintDevice& device, const Picture& picture) {
  QPainter painter(&device);
  picture.paint(painter);
}

}  // namespace

QImage to_image(const Picture& picture) {
  QImage image(2 * picture.size, QImage::Format_RGB32);
  image.setDevicePixelRatio(2);
  paint_on(image, picture);
  image.setDevicePixelRatio(1);
  return image;
}

std::string encode(const Picture& picture, Format format) {
  if (format == Format::gif) {
    return to_gif(picture.size, picture.film());
  }
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (format == Format::png) {
    to_image(picture).save(&buffer, "png");
  } else if (format == Format::svg) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle("mazebench");
    svg.setResolution(dots_per_inch);
    svg.setSize(picture.size);
    svg.setViewBox(QRect({}, picture.size));
    paint_on(svg, picture);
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
    pdf.setResolution(dots_per_inch);
    pdf.setPageSize(QPageSize(QSizeF(picture.size) / dots_per_inch, QPageSize::Inch, {},
                              QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint_on(pdf, picture);
  }
  return buffer.data().toStdString();
}

}  // namespace mazebench::viewer
