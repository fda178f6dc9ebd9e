#pragma once

#include <QObject>

#include <memory>

namespace li4::test {

bool addSuite(const char* name, std::unique_ptr<QObject> (*make)());

}  // namespace li4::test

/// Put this after a Qt Test class, and `#include "NAME_test.moc"` at the end of its file.
/// `ui_test` runs every class; `ui_test CLASS [FUNCTION...]` runs one.
#define LI4_UI_TEST(Class)    \
    const bool added##Class = \
        li4::test::addSuite(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
