cmake_minimum_required(VERSION 3.22)
project(Gridwave VERSION 0.1.0 LANGUAGES CXX)

option(GRIDWAVE_PROGRAMS "Build the programs as well as the core" ${PROJECT_IS_TOP_LEVEL})
option(GRIDWAVE_WINDOW "Build the window among them, which needs Qt" ON)
option(GRIDWAVE_TESTS "Build the tests, which need Qt Test" ${PROJECT_IS_TOP_LEVEL})
option(GRIDWAVE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The sources in the named folders, or in every folder below this one. Each folder is one group
# for a unity build, which is what keeps a first build and the linter quick.
function(gridwave_sources result)
    set(folders ${ARGN})
    if(NOT folders)
        set(folders *)
    endif()
    list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM folders APPEND /*.h OUTPUT_VARIABLE header_patterns)
    file(GLOB files CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

function(gridwave_warnings target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wconversion -Wsign-conversion $<$<BOOL:${GRIDWAVE_WERROR}>:-Werror>)
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 sees overlaps in std::string that are not there.
endif()

include(GNUInstallDirs)

add_subdirectory(core)
if(NOT GRIDWAVE_PROGRAMS)
    return()
endif()
add_subdirectory(app)
add_subdirectory(resources/desktop)

if(GRIDWAVE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
