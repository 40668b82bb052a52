# Installs the programs and what a desktop needs to know of them, and describes the Debian package.

function(gridwave_install_manual_page name)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.1.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name}.1)
    file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/${name}.1 FORMAT raw COMPRESSION GZip)
    install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/gridwave)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_folder})
install(TARGETS gridwave-solve)
gridwave_install_manual_page(gridwave-solve)

if(NOT GRIDWAVE_WINDOW)
    return()
endif()

set(id org.gridwave.Gridwave)
install(TARGETS gridwave)
gridwave_install_manual_page(gridwave)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../icons/gridwave.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gridwave)
set(CPACK_PACKAGE_CONTACT "The Gridwave contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "draw grid maps and teach breadth-first search")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Steps through the search of a rolling block, turning stairs or a maze, with
lessons, exercises and worksheets in English and Chinese. Includes a fast
solver, a checker for judge solutions, and the core as a CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the linked libraries do not reveal.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, python3, xdg-utils")
include(CPack)
