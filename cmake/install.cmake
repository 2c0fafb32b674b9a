include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tiltbox)
install(TARGETS tiltbox-core EXPORT TiltboxTargets)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tiltbox
        FILES_MATCHING PATTERN *.h PATTERN internal EXCLUDE)
install(EXPORT TiltboxTargets NAMESPACE Tiltbox:: DESTINATION ${package_folder})
write_basic_package_version_file(TiltboxConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/TiltboxConfig.cmake ${PROJECT_BINARY_DIR}/TiltboxConfigVersion.cmake
        DESTINATION ${package_folder})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(linux ${PROJECT_SOURCE_DIR}/packaging/linux)
install(TARGETS tiltbox tiltbox-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES ${linux}/tiltbox.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/tiltbox.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${linux}/tiltbox-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME tiltbox.xml)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tiltbox)

set(CPACK_GENERATOR DEB)
# The package is for users, so it has the programs and not the library.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};programs;/")
set(CPACK_PACKAGE_NAME tiltbox)
set(CPACK_PACKAGE_CONTACT "Tiltbox maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Paint a Marble Escape or Pushing Boxes board, see its optimal solution and the search\nbehind it, and test your own program against it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not seen by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7), qt6-translations-l10n, \
fonts-dejavu-core, fonts-nanum | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, default-jdk-headless")
include(CPack)
