# It is only headers, so its unpacked source in CMAKE_PREFIX_PATH will do.
find_path(CLI11_FOLDER CLI/CLI.hpp REQUIRED)

if(WIN32)
    set(system_folders base/system/windows)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(system_folders base/system/unix base/system/linux)
else()
    set(system_folders base/system/unix)
endif()
gridwave_sources(sources base/system ${system_folders} programs/solver)
add_library(gridwave-solver STATIC ${sources})
target_link_libraries(gridwave-solver PUBLIC gridwave::core)
target_include_directories(gridwave-solver SYSTEM PUBLIC ${CLI11_FOLDER})
target_compile_definitions(gridwave-solver PUBLIC GRIDWAVE_VERSION="${PROJECT_VERSION}")
gridwave_warnings(gridwave-solver)

# On Windows: the icon, and the manifest that makes arguments and file names UTF-8.
set(windows_resources $<$<BOOL:${WIN32}>:${PROJECT_SOURCE_DIR}/resources/desktop/gridwave.rc>)

add_executable(gridwave-solve solve_main.cpp ${windows_resources})
target_link_libraries(gridwave-solve PRIVATE gridwave-solver)
gridwave_warnings(gridwave-solve)
option(GRIDWAVE_STATIC_SOLVER "Link gridwave-solve statically, which halves its start-up time" OFF)
if(GRIDWAVE_STATIC_SOLVER)
    target_link_options(gridwave-solve PRIVATE -static)
endif()

# All of the window but its main file, so that the tests link the real interface.
gridwave_sources(sources puzzles */* io/files/import puzzles/*/twists)
list(FILTER sources EXCLUDE REGEX "/app/(base/system|programs/solver)/[^/]*$")

# Where the target system's Qt cannot be had, another's headers still show that the window compiles.
set(GRIDWAVE_QT_HEADERS "" CACHE PATH "Without the window: compile it against the Qt headers here")
if(GRIDWAVE_QT_HEADERS)
    add_library(window-objects OBJECT ${sources} main.cpp)
    target_link_libraries(window-objects PRIVATE gridwave-solver)
    set(qt_folders . QtCore QtGui QtWidgets QtSvg)
    list(TRANSFORM qt_folders PREPEND ${GRIDWAVE_QT_HEADERS}/)
    target_include_directories(window-objects SYSTEM PRIVATE ${qt_folders})
    target_compile_options(window-objects PRIVATE -O0)
    gridwave_warnings(window-objects)
endif()

if(NOT GRIDWAVE_WINDOW)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)

# Qt's own kit for Windows has no packages of C libraries, so their unpacked sources in
# CMAKE_PREFIX_PATH will do. The files are named from the header's folder.
function(gridwave_c_library name)
    find_path(${name}_FOLDER ${name}.h PATH_SUFFIXES inc REQUIRED)
    list(TRANSFORM ARGN PREPEND ${${name}_FOLDER}/)
    list(GET ARGN 0 first)
    if(EXISTS ${first})
        add_library(${name} STATIC ${ARGN})
        target_include_directories(${name} SYSTEM PUBLIC ${${name}_FOLDER})
        set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    else()
        find_library(${name}_LIBRARY ${name} REQUIRED)
        add_library(${name} UNKNOWN IMPORTED GLOBAL)
        set_target_properties(${name} PROPERTIES
            IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_FOLDER})
    endif()
endfunction()
if(WIN32)
    enable_language(C)
endif()
gridwave_c_library(cgif ../src/cgif.c ../src/cgif_raw.c)
gridwave_c_library(csv libcsv.c)

add_library(gridwave-app STATIC ${sources})
target_link_libraries(gridwave-app PUBLIC gridwave-solver Qt6::Widgets Qt6::Svg PRIVATE cgif csv)
# Graphviz reads DOT. It has no static build, so only the window has it, and can do without.
find_path(cgraph_FOLDER graphviz/cgraph.h)
find_library(cgraph_LIBRARY cgraph)
# Its macros would meet the other files' names.
set_source_files_properties(io/files/dot.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON UNITY_GROUP "")
if(cgraph_FOLDER AND cgraph_LIBRARY)
    target_include_directories(gridwave-app SYSTEM PRIVATE ${cgraph_FOLDER})
    target_link_libraries(gridwave-app PRIVATE ${cgraph_LIBRARY})
    set_source_files_properties(io/files/dot.cpp PROPERTIES COMPILE_DEFINITIONS GRIDWAVE_HAS_CGRAPH)
endif()
# Nor has libarchive, without which students' archives must be unpacked first.
find_package(LibArchive QUIET)
if(LibArchive_FOUND)
    target_link_libraries(gridwave-app PRIVATE LibArchive::LibArchive)
    target_compile_definitions(gridwave-app PRIVATE GRIDWAVE_HAS_LIBARCHIVE)
endif()
# Nearly every folder needs most of these, and reading them takes longer than its own code.
set(core_headers formats/reader.h generate/random_level.h mistakes/race.h replay/frame.h)
list(TRANSFORM core_headers PREPEND ${PROJECT_SOURCE_DIR}/core/)
target_precompile_headers(gridwave-app PRIVATE ${core_headers}
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QKeyEvent> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QPainter> <QPainterPath> <QPushButton>
    <QRegularExpression> <QSettings> <QTimer> <QToolButton>
    <cmath> <condition_variable> <deque> <numeric> <set> <sstream> <thread> <variant>)
# Without these, ccache cannot keep what the compilers make.
target_compile_options(gridwave-app PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
gridwave_warnings(gridwave-app)

# AUTOMOC would have moc read Qt's headers again for every class, which takes sixty times as long.
list(FILTER sources INCLUDE REGEX "\\.h$")
qt_wrap_cpp(meta_objects ${sources} OPTIONS --no-notes)
set_source_files_properties(${meta_objects} PROPERTIES UNITY_GROUP generated)
target_sources(gridwave-app PRIVATE ${meta_objects})

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${resource_folder}/style.qss ${resource_folder}/lessons/*.lesson
    ${resource_folder}/icons/*.svg ${resource_folder}/examples/*.gridwave ${resource_folder}/programs/[a-z]*.*
    ${resource_folder}/checking/*.* ${resource_folder}/page/*.js ${resource_folder}/page/*.css)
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

add_executable(gridwave WIN32 main.cpp ${windows_resources})
target_link_libraries(gridwave PRIVATE gridwave-app)
gridwave_warnings(gridwave)
