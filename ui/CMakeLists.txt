find_package(Qt6 6.4 REQUIRED COMPONENTS DBus PrintSupport Svg Widgets GLOBAL)
find_package(QCustomPlotQt6 REQUIRED)

li4_library(li4_ui PUBLIC li4_core Qt6::Widgets PRIVATE Qt6::DBus Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
set_target_properties(li4_ui PROPERTIES AUTOMOC ON)
# Widgets spend their time inside Qt, so more optimisation would only slow the build.
target_compile_options(li4_ui PRIVATE -Og)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB looks CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/style/*.qss)
qt_add_resources(li4_ui looks PREFIX / BASE ${resources} FILES ${looks})
