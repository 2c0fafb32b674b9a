find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets Svg LinguistTools)
find_package(GIF REQUIRED)

tiltbox_sources(option_sources options)
add_library(tiltbox-options STATIC ${option_sources})
target_include_directories(tiltbox-options PUBLIC .)
target_link_libraries(tiltbox-options PUBLIC tiltbox-core)
tiltbox_optimize_lightly(tiltbox-options)

tiltbox_sources(cli_sources cli)
add_executable(tiltbox-cli ${cli_sources})
target_link_libraries(tiltbox-cli PRIVATE tiltbox-options)
tiltbox_describe_to_windows(tiltbox-cli "Tiltbox command line")
set_target_properties(tiltbox-cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
tiltbox_optimize_lightly(tiltbox-cli)

# A library, so that the tests drive the same window that users get.
tiltbox_sources(gui_sources gui)
add_library(tiltbox-gui STATIC ${gui_sources})
target_link_libraries(tiltbox-gui PUBLIC tiltbox-options Qt6::Widgets Qt6::Svg PRIVATE Qt6::Concurrent GIF::GIF)
set_target_properties(tiltbox-gui PROPERTIES AUTOMOC ON)
tiltbox_optimize_lightly(tiltbox-gui)
target_precompile_headers(tiltbox-gui PRIVATE <QtWidgets>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(tiltbox-gui look BASE ${resources} PREFIX / FILES ${icons} ${resources}/style.qss ${resources}/tiltbox.svg)

file(GLOB page CONFIGURE_DEPENDS ${resources}/page/*.html ${resources}/page/*.css ${resources}/page/*.js)
qt_add_resources(tiltbox-gui page BASE ${resources} PREFIX / FILES ${page})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(tiltbox-gui manual BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${manual})

set(korean ${resources}/translations/tiltbox_ko.ts)
qt_add_lrelease(tiltbox-gui TS_FILES ${korean} QM_FILES_OUTPUT_VARIABLE compiled_korean OPTIONS -silent)
qt_add_resources(tiltbox-gui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled_korean})
add_custom_target(translate COMMAND Qt6::lupdate -no-obsolete -locations none -I core -I app core app -ts ${korean}
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_executable(tiltbox WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(tiltbox PRIVATE tiltbox-gui)
tiltbox_optimize_lightly(tiltbox)
tiltbox_describe_to_windows(tiltbox "Tiltbox")

if(WIN32)
    add_executable(tiltbox-console console_windows.cpp)
    tiltbox_describe_to_windows(tiltbox-console "Tiltbox from a console")
    set_target_properties(tiltbox-console PROPERTIES OUTPUT_NAME tiltbox SUFFIX .com PDB_NAME tiltbox-console)
    add_dependencies(tiltbox tiltbox-console)
endif()
