find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

gridwave_sources(sources support)
add_library(test-support STATIC ${sources})
target_link_libraries(test-support PUBLIC gridwave::core Qt6::Test)
set_target_properties(test-support PROPERTIES UNITY_BUILD_MODE GROUP)

# One program a folder, since linking and Qt's headers dominate the time; one CTest test a file.
function(gridwave_tests folder)
    gridwave_sources(sources ${folder})
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE test-support ${ARGN})
    set_target_properties(${folder}-tests PROPERTIES
        AUTOMOC ON UNITY_BUILD_BATCH_SIZE 5 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(NOT MSVC)
        target_compile_options(${folder}-tests PRIVATE -O0) # They compile in a third of the time.
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}-tests ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

gridwave_tests(core gridwave-solver)
