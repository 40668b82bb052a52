cmake_minimum_required(VERSION 3.22)
project(Gridwave VERSION 0.1.0 LANGUAGES CXX)

option(GRIDWAVE_PROGRAMS "Build the programs as well as the core" ${PROJECT_IS_TOP_LEVEL})
option(GRIDWAVE_WINDOW "Build the window among them, which needs Qt" ON)
option(GRIDWAVE_TESTS "Build the tests, which need Qt Test" ${PROJECT_IS_TOP_LEVEL})
option(GRIDWAVE_SYSTEM_TESTS "Without those, still build the few that need no Qt" OFF)
option(GRIDWAVE_WERROR "Treat warnings as errors" OFF)
option(GRIDWAVE_IN_BULK "Compile in a few large units: a first build is far quicker, and an edit slower" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ON) # File by file takes more than twice as long.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # The window compiles beside the core, and not after it.
if(GRIDWAVE_IN_BULK)
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The sources in the named folders, or in every folder below this one. Each folder is one group
# for a unity build. In bulk there are two groups, since the puzzles specialise what the rest calls.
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
        cmake_path(RELATIVE_PATH folder)
        if(GRIDWAVE_IN_BULK AND folder MATCHES "^(games|puzzles)/")
            set(group puzzles)
        elseif(GRIDWAVE_IN_BULK AND WIN32 AND folder MATCHES "^(classroom|editor)/")
            set(group ${CMAKE_MATCH_1}) # The whole window would not fit in one object file there.
        elseif(GRIDWAVE_IN_BULK)
            set(group shared)
        endif()
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Those of the flags that the compiler knows. One that turns a warning off is tried
# as the warning itself, since GCC accepts any -Wno-.
include(CheckCXXCompilerFlag)
function(gridwave_known_flags result)
    set(known "")
    set(CMAKE_REQUIRED_QUIET ON)
    foreach(flag IN LISTS ARGN)
        string(REPLACE -Wno- -W tried ${flag})
        string(MAKE_C_IDENTIFIER "GRIDWAVE_KNOWS${tried}" knows)
        check_cxx_compiler_flag(${tried} ${knows})
        if(${knows})
            list(APPEND known ${flag})
        endif()
    endforeach()
    set(${result} ${known} PARENT_SCOPE)
endfunction()

function(gridwave_warnings target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    gridwave_known_flags(flags -Wall -Wextra -Wconversion -Wsign-conversion)
    target_compile_options(${target} PRIVATE ${flags} $<$<BOOL:${GRIDWAVE_WERROR}>:-Werror>)
endfunction()

if(MSVC)
    message(FATAL_ERROR "Gridwave uses the vector types of GCC and Clang. On Windows, build it with MinGW.")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 sees overlaps in std::string that are not there.
endif()
if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX= WIN32_LEAN_AND_MEAN)
    gridwave_known_flags(flags -Wa,-mbig-obj) # A unity build has more sections than fit otherwise.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${flags}>")
endif()

include(GNUInstallDirs)

add_subdirectory(core)
if(NOT GRIDWAVE_PROGRAMS)
    return()
endif()
add_subdirectory(app)
add_subdirectory(resources/desktop)

if(GRIDWAVE_TESTS OR GRIDWAVE_SYSTEM_TESTS)
    enable_testing()
    add_subdirectory(tests/system)
endif()
if(GRIDWAVE_TESTS)
    add_subdirectory(tests)
endif()
