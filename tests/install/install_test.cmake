# Installs into WORK, and uses the result as other people would. Run with cmake -P.

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} COMMAND_ERROR_IS_FATAL ANY
        OUTPUT_VARIABLE output ECHO_OUTPUT_VARIABLE)
    set(output "${output}" PARENT_SCOPE)
endfunction()

# Writes the block of docs/library.md that holds `words`.
function(write_block words path)
    file(READ ${SOURCE}/docs/library.md manual)
    if(NOT manual MATCHES "```[a-z]+\n([^`]*${words}[^`]*)```")
        message(FATAL_ERROR "The manual has no example with ${words}.")
    endif()
    file(WRITE ${path} "${CMAKE_MATCH_1}")
endfunction()

function(build_example way)
    write_block("int main" ${WORK}/${way}/example.cpp)
    write_block(${way} ${WORK}/${way}/CMakeLists.txt)
    run(${CMAKE_COMMAND} -S ${way} -B ${way}/build -G ${GENERATOR} --no-warn-unused-cli
        -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_COMPILER_LAUNCHER=${LAUNCHER} -DCMAKE_UNITY_BUILD=ON
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON ${ARGN})
    run(${CMAKE_COMMAND} --build ${way}/build)
    run(${way}/build/example)
    if(NOT output STREQUAL "WRR\n")
        message(FATAL_ERROR "With ${way}, the example printed ${output}")
    endif()
endfunction()

# Every option that the command lists must be in the manual page.
function(check_manual_page program)
    file(READ ${SOURCE}/resources/desktop/${program}.1 page)
    string(REPLACE "\\-" "-" page "${page}")
    run(prefix/bin/${program} ${ARGN} --help)
    string(REGEX MATCHALL "--[a-z][a-z-]*" options "${output}")
    foreach(option IN LISTS options)
        if(NOT page MATCHES "${option}[^a-z-]")
            message(FATAL_ERROR "${program}.1 lacks ${option}.")
        endif()
    endforeach()
endfunction()

file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/prefix)

check_manual_page(gridwave-solve)
foreach(command "" export generate check worksheet mark)
    check_manual_page(gridwave ${command})
endforeach()

build_example(find_package -DCMAKE_PREFIX_PATH=${WORK}/prefix)

# Only here would the frozen program miss a header that is no longer installed.
file(COPY_FILE ${SOURCE}/tests/released/frozen_program.cpp ${WORK}/find_package/example.cpp)
run(${CMAKE_COMMAND} --build find_package/build --clean-first)
run(find_package/build/example)
if(NOT output STREQUAL "ok\n")
    message(FATAL_ERROR "The frozen program printed ${output}")
endif()

# The working copy stands in for the clone, so that the test sees changes before they are committed.
build_example(FetchContent_Declare -DGRIDWAVE_IN_BULK=ON -DGRIDWAVE_URL=unused -DFETCHCONTENT_SOURCE_DIR_GRIDWAVE=${SOURCE})
