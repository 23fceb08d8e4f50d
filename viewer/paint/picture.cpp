#include "viewer/paint/picture.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "harness/system/disk.hpp"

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

void save_picture(const Picture& picture, const std::string& path, Format format) {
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
  } else {
    QPdfWriter pdf(&buffer);
    pdf.setResolution(dots_per_inch);
    pdf.setPageSize(QPageSize(QSizeF(picture.size) / dots_per_inch, QPageSize::Inch, {},
                              QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint_on(pdf, picture);
  }
  harness::write_file(path, buffer.data().toStdString());
}

}  // namespace mazebench::viewer
