#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace li4::ui {

/// A page of the window. A subclass takes an AppContext& and has a line in ui/shell/pages.cpp.
class Page : public QWidget {
public:
    /// Whether a file that is dropped anywhere on the window is for this page. The page on view is asked first.
    [[nodiscard]] virtual bool takesFile(const QString& /*path*/) const { return false; }
    /// Called for each such file, once the page is on view.
    virtual void openFile(const QString& /*path*/) {}

protected:
    Page(const QString& title, const QString& purpose);

    /// The title's row. Widgets that are added go to its right end.
    [[nodiscard]] QHBoxLayout* header() const { return header_; }
    [[nodiscard]] QVBoxLayout* body() const { return body_; }

private:
    QHBoxLayout* header_ = new QHBoxLayout;
    QVBoxLayout* body_ = new QVBoxLayout(this);
};

}  // namespace li4::ui
