include(GNUInstallDirs)

tiltbox_sources(sources platform board search marbles boxes puzzle formats messages learn design judge)
add_library(tiltbox-core STATIC ${sources})
add_library(Tiltbox::core ALIAS tiltbox-core)
# The macros of <windows.h> must not reach the sources that would be compiled in one batch with these.
list(FILTER sources INCLUDE REGEX "_windows[^/]*$")
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(tiltbox-core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/tiltbox>)
target_compile_features(tiltbox-core PUBLIC cxx_std_20)
target_link_libraries(tiltbox-core PUBLIC Qt6::Core Threads::Threads)
set_target_properties(tiltbox-core PROPERTIES EXPORT_NAME core)

# The templates and the sources of a package go in as text. With Qt's resources, every program that links this library would have to ask
# for them.
file(GLOB standalone CONFIGURE_DEPENDS standalone/* templates/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${standalone})
set(entries "")
foreach(path IN LISTS standalone)
    get_filename_component(name ${path} NAME)
    file(READ ${path} text)
    string(APPEND entries "{\"${name}\", R\"file(${text})file\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/standalone_files.inc CONTENT "@entries@" @ONLY)
target_include_directories(tiltbox-core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
