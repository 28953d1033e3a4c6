# The .deb that `cpack` makes.
set(ROAMSCOPE_MAINTAINER "" CACHE STRING "Whom the Debian package names as its maintainer")
# Debian's policy wants an address that reaches someone. That is whoever builds the package, if they
# have said who they are as Debian's tools expect, or else the author of the last commit.
if(NOT ROAMSCOPE_MAINTAINER AND DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(ROAMSCOPE_MAINTAINER "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
elseif(NOT ROAMSCOPE_MAINTAINER)
    execute_process(COMMAND git log -1 "--format=%aN <%aE>" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        OUTPUT_VARIABLE ROAMSCOPE_MAINTAINER OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()

# dpkg-shlibdeps finds the libraries that are linked, whose packages bring the X11 and JPEG
# plugins. These are the other things that are loaded at run time.
file(REAL_PATH ${NETCDF_LIBRARY} netcdf_file)
string(REGEX REPLACE ".*/(libnetcdf)\\.so\\.([0-9]+).*" "\\1\\2" netcdf_package ${netcdf_file})
set(depends
    ${netcdf_package}
    fonts-dejavu-core
    gmt-gshhg-full # The examples name all three.
    gmt-gshhg-high
    gmt-gshhg-low
    hicolor-icon-theme
    qml6-module-qtqml
    qml6-module-qtqml-models
    qml6-module-qtqml-workerscript
    qml6-module-qtquick
    qml6-module-qtquick-layouts
    qml6-module-qtquick-templates
    qml6-module-qtquick-window
    qt6-qpa-plugins
    qt6-translations-l10n)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "parallel, tiled")

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME roamscope)
set(CPACK_PACKAGE_CONTACT ${ROAMSCOPE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "map editor and visual debugger for game simulations")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${CMAKE_CURRENT_SOURCE_DIR}/description.txt)
set(CPACK_PACKAGE_DIRECTORY ${CMAKE_BINARY_DIR}/package)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# Debian's policy asks every package for a changelog. The history itself is in git.
set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog)
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in ${changelog} @ONLY)
execute_process(COMMAND gzip -9nkf ${changelog} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${changelog}.gz DESTINATION ${doc_dir})

include(CPack)
