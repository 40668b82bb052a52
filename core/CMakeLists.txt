find_package(Threads REQUIRED)

gridwave_sources(sources * formats/* games/* games/*/twists)
add_library(gridwave-core STATIC ${sources})
add_library(gridwave::core ALIAS gridwave-core)
set_target_properties(gridwave-core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(gridwave-core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/gridwave>)
target_link_libraries(gridwave-core PUBLIC Threads::Threads)
# Windows has code pages, Linux has iconv in the C library, and elsewhere it is a library of its own.
if(NOT WIN32)
    find_package(Iconv REQUIRED)
endif()
if(Iconv_FOUND AND NOT Iconv_IS_BUILT_IN)
    target_include_directories(gridwave-core PRIVATE ${Iconv_INCLUDE_DIRS})
    target_link_libraries(gridwave-core PRIVATE ${Iconv_LIBRARIES})
endif()
# The macros of windows.h would meet the other files' names.
set_source_files_properties(formats/text/transcoder_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON UNITY_GROUP "")
target_compile_features(gridwave-core PUBLIC cxx_std_20)
gridwave_warnings(gridwave-core)

# The problems that we ship are built in, so that gridwave-solve stays one file.
file(GLOB problems CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/problems/*.problem)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${problems})
set(problem_texts "")
foreach(problem IN LISTS problems)
    cmake_path(GET problem STEM name)
    file(READ ${problem} text)
    string(APPEND problem_texts "{\"${name}\", R\"problem(${text})problem\"},\n")
endforeach()
file(CONFIGURE OUTPUT shipped_problems.inc CONTENT "@problem_texts@" @ONLY)
target_include_directories(gridwave-core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(PROJECT_IS_TOP_LEVEL)
    include(install.cmake)
endif()
# Without the first, GCC would stop inlining in code that might become part of a shared library. The
# second is about vectors passed by value between the two kernels below, and none is.
gridwave_known_flags(flags -fno-semantic-interposition -Wno-psabi)
target_compile_options(gridwave-core PRIVATE ${flags})

# The wave's kernel is compiled twice, and the processor decides at run time which one is used.
set_source_files_properties(wave/spread_portably.cpp wave/spread_with_avx2.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON UNITY_GROUP "")
gridwave_known_flags(avx2 -mavx2)
# On Windows, GCC does not align the stack for these vectors.
if(avx2 AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64" AND NOT WIN32)
    set_source_files_properties(wave/spread_with_avx2.cpp PROPERTIES COMPILE_OPTIONS ${avx2})
    target_compile_definitions(gridwave-core PRIVATE GRIDWAVE_HAS_AVX2)
endif()
