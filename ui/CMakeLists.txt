find_package(Qt6 6.4 REQUIRED COMPONENTS DBus PrintSupport Svg Widgets GLOBAL)
find_package(QCustomPlotQt6 REQUIRED)

# Runs moc on a target's sources. Left to itself, CMake misses a file that a glob has newly found.
function(li4_moc target)
    get_target_property(sources ${target} SOURCES)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
endfunction()

li4_library(li4_ui PUBLIC li4_core Qt6::Widgets PRIVATE Qt6::DBus Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
li4_moc(li4_ui)
# Widgets spend their time inside Qt, so more optimisation would only slow the build.
target_compile_options(li4_ui PRIVATE -Og)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB looks CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/style/*.qss)
qt_add_resources(li4_ui looks PREFIX / BASE ${resources} FILES ${looks})
