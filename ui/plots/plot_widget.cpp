#include "ui/plots/plot_widget.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMenu>
#include <QPdfWriter>
#include <QToolButton>

#include "base/error.h"
#include "base/files.h"
#include "ui/widgets/file_choosers.h"

namespace li4::ui {

namespace {

QByteArray pngOf(PlotCanvas& canvas) {
    constexpr int scale = 2;
    QImage image(canvas.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    canvas.paintOn(image);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray pdfOf(PlotCanvas& canvas) {
    constexpr int pointsPerInch = 72;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(pointsPerInch);
    writer.setPageSize(QPageSize(canvas.size(), {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    canvas.paintOn(writer);
    return buffer.data();
}

}  // namespace

PlotWidget::PlotWidget(const QString& title) : title_(plainLabel(title, "field")) {
    setAccessibleName(title);
    canvas_->setAccessibleName(title + ": plot");
    title_->setMinimumWidth(1);
    QToolButton* reset = iconButton("fit", "Reset the zoom (scroll to zoom, drag to move)");
    connect(reset, &QToolButton::clicked, canvas_, &PlotCanvas::resetZoom);
    QToolButton* saveAs = iconButton("save", "Save the plot");
    saveAs->setPopupMode(QToolButton::InstantPopup);
    saveAs->setMenu(new QMenu(saveAs));
    for (const QString format : {"PNG", "PDF", "CSV"}) {
        saveAs->menu()->addAction("Save as " + format + "…", this, [this, format] { askAndSave(format); });
    }

    auto* header = new QHBoxLayout;
    header->addWidget(title_, 1);
    header->addWidget(reset);
    header->addWidget(saveAs);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(message_);
    column->addWidget(canvas_, 1);
}

void PlotWidget::askAndSave(const QString& format) {
    const QString suffix = format.toLower();
    chooseFileToSave(this, "Save the plot", title_->text().replace('/', '-') + '.' + suffix,
                     QString("%1 files (*.%2)").arg(format, suffix), [this](const QString& path) { save(path); });
}

void PlotWidget::save(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QByteArray content = suffix == "csv" ? toCsv(plot()) : (suffix == "pdf" ? pdfOf : pngOf)(*canvas_);
    try {
        writeFile(QFile::encodeName(path).toStdString(), content.toStdString());
        message_->clear();
    } catch (const Error& error) {
        message_->showError(error.what());
    }
}

}  // namespace li4::ui
