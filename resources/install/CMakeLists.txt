# What `cmake --install` puts in place. The examples, icons and QML are inside the programs.
include(GNUInstallDirs)
set(data_dir ${CMAKE_INSTALL_DATAROOTDIR})
set(doc_dir ${data_dir}/doc/roamscope)

install(TARGETS roamscope roamscope-cli)
install(FILES roamscope.desktop DESTINATION ${data_dir}/applications)
install(FILES roamscope.xml DESTINATION ${data_dir}/mime/packages)
install(FILES ../roamscope.svg DESTINATION ${data_dir}/icons/hicolor/scalable/apps)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${doc_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_dir})
install(FILES ${PROJECT_SOURCE_DIR}/probe/roamscope_probe.h TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/probe/roamscope_probe.lua DESTINATION ${data_dir}/roamscope)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/probe/meadow DESTINATION ${data_dir}/roamscope)

foreach(program roamscope roamscope-cli)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
    add_custom_command(OUTPUT ${page}.gz
        COMMAND ./man-page $<TARGET_FILE:${program}> ${program}.1.in > ${page}
        COMMAND gzip -9nf ${page}
        DEPENDS ${program} man-page ${program}.1.in
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        VERBATIM)
    list(APPEND man_pages ${page}.gz)
endforeach()
add_custom_target(man_pages ALL DEPENDS ${man_pages})
install(FILES ${man_pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

include(debian.cmake)
