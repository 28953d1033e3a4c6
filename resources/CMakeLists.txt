# Catalogues, examples, polars, stamps and traces are built into both programs, under ":/".
file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    catalogues/*.json catalogues/*/* examples/* polars/* stamps/* traces/*)
qt_add_resources(roam_io data PREFIX / FILES ${data_files})
set(meadow ${PROJECT_SOURCE_DIR}/probe/meadow)
qt_add_resources(roam_io meadow PREFIX /traces BASE ${meadow} FILES ${meadow}/meadow.png)

# The icons named in icons.txt come from the bootstrap-icons package (MIT), under ":/icons".
find_path(BOOTSTRAP_ICONS_DIR eraser.svg PATH_SUFFIXES share/bootstrap-icons/svg REQUIRED)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS icons.txt)
file(STRINGS icons.txt icon_files)
list(TRANSFORM icon_files REPLACE "(.+)" "${BOOTSTRAP_ICONS_DIR}/\\1.svg")
qt_add_resources(roam_render icons PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icon_files})

# The pictures of the examples are taken by ./dev pictures.
file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} pictures/*.png)
qt_add_resources(roam_desktop emblem PREFIX / FILES roamscope.svg ${pictures})

add_subdirectory(install)

foreach(name core_fr window_fr)
    qt_add_translation(compiled_${name} translations/${name}.ts OPTIONS -silent)
    set_source_files_properties(${compiled_${name}} PROPERTIES
        QT_RESOURCE_ALIAS translations/${name}.qm)
    list(APPEND translations ${compiled_${name}})
endforeach()
add_custom_target(roam_translations DEPENDS ${translations})
add_dependencies(roam_desktop roam_translations)
qt_add_resources(roam_desktop translations PREFIX / FILES ${translations})
