find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

gridwave_sources(sources support)
add_library(test-support STATIC ${sources})
target_link_libraries(test-support PUBLIC gridwave::core Qt6::Test)
set_target_properties(test-support PROPERTIES UNITY_BUILD_MODE GROUP)
# Under AddressSanitizer the seeded tests are so slow that optimising what they call pays for itself.
if(CMAKE_CXX_FLAGS MATCHES sanitize=address)
    target_compile_options(gridwave-core PRIVATE -O1)
    target_compile_options(test-support PRIVATE -O1)
endif()

# What each test includes of moc's, made without AUTOMOC as the window's is. The linter needs them too.
file(GLOB suites CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER suites EXCLUDE REGEX /system_test.cpp$)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    qt_generate_moc(${suite} moc/${name}.moc)
    list(APPEND test_meta_objects moc/${name}.moc)
endforeach()
add_custom_target(generated-sources DEPENDS ${test_meta_objects})
add_dependencies(test-support generated-sources)
target_include_directories(test-support INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/moc)

# One program a folder, since linking and Qt's headers dominate the time; one CTest test a file.
function(gridwave_tests folder)
    gridwave_sources(sources ${folder})
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE test-support ${ARGN})
    set_target_properties(${folder}-tests PROPERTIES
        UNITY_BUILD_BATCH_SIZE 16 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(GRIDWAVE_IN_BULK)
        set_target_properties(${folder}-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    endif()
    target_compile_options(${folder}-tests PRIVATE -O0) # They compile in a third of the time.
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}-tests ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES
            TIMEOUT 300 ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${python_folder})
    endforeach()
endfunction()

# The tests start Python thousands of times, and a version manager's is eight times as slow to start.
set(Python3_ROOT_DIR /usr)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
cmake_path(GET Python3_EXECUTABLE PARENT_PATH python_folder)
add_executable(walker students/walker.cpp)
set_target_properties(walker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(test-support student walker)
target_compile_definitions(test-support PUBLIC PYTHON="${Python3_EXECUTABLE}"
    STUDENT_PROGRAM="$<TARGET_FILE:student>" STUDENT_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/students/student.py"
    WALKER_PROGRAM="$<TARGET_FILE:walker>" WALKER_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/students/walker.py")

gridwave_tests(core gridwave-solver)
target_compile_definitions(core-tests PRIVATE MANUAL_FOLDER="${PROJECT_SOURCE_DIR}/docs")

add_executable(frozen-program released/frozen_program.cpp)
target_link_libraries(frozen-program PRIVATE gridwave::core)
set_target_properties(frozen-program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME released/frozen_program COMMAND frozen-program)

# Gives the code panel's programs compile commands, for the linter.
file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/programs/*.cpp)
add_library(listed-programs OBJECT EXCLUDE_FROM_ALL ${programs})
set_target_properties(listed-programs PROPERTIES UNITY_BUILD OFF)

add_executable(fuzz-reader EXCLUDE_FROM_ALL fuzz/reader_fuzzer.cpp)
target_link_libraries(fuzz-reader PRIVATE test-support)
target_link_options(fuzz-reader PRIVATE -fsanitize=fuzzer)

if(GRIDWAVE_WINDOW)
    gridwave_tests(app gridwave-app)
    add_dependencies(app-tests gridwave)
    target_compile_definitions(app-tests PRIVATE
        COMPILER="${CMAKE_CXX_COMPILER}" GRIDWAVE_PROGRAM="$<TARGET_FILE:gridwave>")
    target_sources(app-tests PRIVATE released/released_test.cpp)
    target_compile_definitions(app-tests PRIVATE TEXTBOOK_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/students/textbook_table.py"
        RELEASED_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/released/samples")
    add_test(NAME released/released_test COMMAND app-tests released_test)

    # A program of its own, so that no other test meets its puzzle.
    gridwave_tests(courier gridwave-app)
    target_sources(courier-tests PRIVATE app/driver.cpp)
    target_compile_definitions(courier-tests PRIVATE GRIDWAVE_PROGRAM="$<TARGET_FILE:courier-tests>")

    # All that ThreadSanitizer needs, since building the other tests a third time would take minutes.
    add_executable(threads-alone EXCLUDE_FROM_ALL app/threads_test.cpp app/driver.cpp app/main.cpp)
    target_link_libraries(threads-alone PRIVATE gridwave-app test-support)
    target_compile_definitions(threads-alone PRIVATE GRIDWAVE_PROGRAM="$<TARGET_FILE:gridwave>")

    add_test(NAME install COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/installed -DGENERATOR=${CMAKE_GENERATOR}
        -DCOMPILER=${CMAKE_CXX_COMPILER} -DLAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.cmake)
    set_tests_properties(install PROPERTIES COST 100) # The longest starts first.

    # ./dev test installs all three.
    find_program(NODE node)
    find_program(CHROMIUM NAMES chromium chromium-browser google-chrome)
    if(NODE AND CHROMIUM AND EXISTS ${PROJECT_BINARY_DIR}/node/node_modules/playwright-core)
        add_test(NAME page COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/page/page_test.js $<TARGET_FILE:gridwave> ${CHROMIUM})
        set_tests_properties(page PROPERTIES
            COST 30 TIMEOUT 400 ENVIRONMENT NODE_PATH=${PROJECT_BINARY_DIR}/node/node_modules)
    endif()

    add_executable(screenshots EXCLUDE_FROM_ALL screenshots/screenshots.cpp app/driver.cpp)
    target_link_libraries(screenshots PRIVATE gridwave-app test-support)
    target_compile_definitions(screenshots PRIVATE GRIDWAVE_PROGRAM="$<TARGET_FILE:gridwave>")
endif()

find_package(benchmark QUIET)
find_package(Boost QUIET CONFIG)
if(GRIDWAVE_WINDOW AND benchmark_FOUND AND Boost_FOUND)
    add_executable(baseline EXCLUDE_FROM_ALL bench/baseline.cpp)
    target_compile_options(baseline PRIVATE -O2)
    add_executable(grid-baseline EXCLUDE_FROM_ALL bench/grid_baseline.cpp)
    target_compile_options(grid-baseline PRIVATE -O2)
    add_executable(gridwave-bench EXCLUDE_FROM_ALL bench/check_bench.cpp bench/grid_inputs.cpp
        bench/bench.cpp bench/answers_bench.cpp bench/methods_bench.cpp bench/window_bench.cpp)
    target_link_libraries(gridwave-bench PRIVATE gridwave-app test-support benchmark::benchmark Boost::headers)
    target_compile_definitions(gridwave-bench PRIVATE
        GRID_BASELINE_PROGRAM="$<TARGET_FILE:grid-baseline>"
        BASELINE_PROGRAM="$<TARGET_FILE:baseline>" SOLVER_PROGRAM="$<TARGET_FILE:gridwave-solve>")
    add_dependencies(gridwave-bench baseline grid-baseline gridwave-solve)
endif()
