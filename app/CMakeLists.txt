find_package(CLI11 2.1 REQUIRED)

gridwave_sources(sources solve)
add_library(gridwave-solver STATIC ${sources})
target_link_libraries(gridwave-solver PUBLIC gridwave::core CLI11::CLI11)
target_compile_definitions(gridwave-solver PUBLIC GRIDWAVE_VERSION="${PROJECT_VERSION}")
gridwave_warnings(gridwave-solver)

add_executable(gridwave-solve solve_main.cpp)
target_link_libraries(gridwave-solve PRIVATE gridwave-solver)
gridwave_warnings(gridwave-solve)
