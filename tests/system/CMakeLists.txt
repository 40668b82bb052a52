# What differs from one system to the next. These need no Qt, so they also run under Wine.

set(resources $<$<BOOL:${WIN32}>:${PROJECT_SOURCE_DIR}/resources/desktop/gridwave.rc>)
add_executable(student ../students/student.cpp)
# On Windows it has no console, like the window's program, and must print all the same.
add_executable(system-test WIN32 system_test.cpp ${resources})
add_executable(stunt stunt.cpp ${resources})
target_link_libraries(system-test PRIVATE gridwave-solver)
target_link_libraries(stunt PRIVATE gridwave-solver)
set_target_properties(student system-test stunt PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_test(NAME system COMMAND system-test $<TARGET_FILE:gridwave-solve> $<TARGET_FILE:student> $<TARGET_FILE:stunt>
    ${PROJECT_SOURCE_DIR}/tests/released/samples/homework_maps.txt)
set_tests_properties(system PROPERTIES TIMEOUT 300 PASS_REGULAR_EXPRESSION "All [0-9]+ checks hold")
