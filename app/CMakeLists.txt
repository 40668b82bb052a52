find_package(CLI11 2.1 REQUIRED)

gridwave_sources(sources system solve)
add_library(gridwave-solver STATIC ${sources})
target_link_libraries(gridwave-solver PUBLIC gridwave::core CLI11::CLI11)
target_compile_definitions(gridwave-solver PUBLIC GRIDWAVE_VERSION="${PROJECT_VERSION}")
gridwave_warnings(gridwave-solver)

add_executable(gridwave-solve solve_main.cpp)
target_link_libraries(gridwave-solve PRIVATE gridwave-solver)
gridwave_warnings(gridwave-solve)
option(GRIDWAVE_STATIC_SOLVER "Link gridwave-solve statically, which halves its start-up time" OFF)
if(GRIDWAVE_STATIC_SOLVER)
    target_link_options(gridwave-solve PRIVATE -static)
endif()

if(NOT GRIDWAVE_WINDOW)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

# All of the window but its main file, so that the tests link the real interface.
gridwave_sources(sources * puzzles/* files/import)
list(FILTER sources EXCLUDE REGEX "/app/(system|solve)/[^/]*$")
add_library(gridwave-app STATIC ${sources})
target_link_libraries(gridwave-app PUBLIC gridwave-solver Qt6::Widgets Qt6::Svg PRIVATE PkgConfig::cgif)
target_precompile_headers(gridwave-app PRIVATE <QPainter> <QPainterPath> <QWidget> <functional>)
set_target_properties(gridwave-app PROPERTIES AUTOMOC ON)
gridwave_warnings(gridwave-app)

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${resource_folder}/style.qss ${resource_folder}/lessons/*.lesson
    ${resource_folder}/icons/*.svg ${resource_folder}/examples/*.gridwave ${resource_folder}/programs/[a-z]*.*)
qt_add_resources(gridwave-app resources PREFIX / BASE ${resource_folder} FILES ${resources})

find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${resource_folder}/translations/*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${translation} VERBATIM
        COMMAND ${LRELEASE} -silent ${translation} -qm ${compiled})
    qt_add_resources(gridwave-app ${name} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()

add_executable(gridwave main.cpp)
target_link_libraries(gridwave PRIVATE gridwave-app)
gridwave_warnings(gridwave)
