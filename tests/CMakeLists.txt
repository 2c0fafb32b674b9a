find_package(Qt6 6.4 REQUIRED COMPONENTS Test Widgets Svg LinguistTools)
find_package(benchmark QUIET)

tiltbox_sources(reference_sources reference)
add_library(tiltbox-reference STATIC ${reference_sources})
target_include_directories(tiltbox-reference PUBLIC .)
target_link_libraries(tiltbox-reference PUBLIC tiltbox-core)

# They stand for users' programs, whose time and memory a sanitizer would distort. The tests start them thousands of
# times, which is quicker with no libraries to load.
include(CheckLinkerFlag)
check_linker_flag(CXX "-fno-sanitize=all;-static" can_link_statically)
add_executable(sample-program programs/marbles.cpp)
add_executable(sample-box-program programs/boxes.cpp)
add_executable(sample-mutants programs/mutants.cpp)
add_executable(sample-tool programs/tool.cpp)
foreach(sample sample-program sample-box-program sample-mutants sample-tool)
    target_compile_options(${sample} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-sanitize=all -O2>)
    target_link_options(${sample} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-sanitize=all> $<$<BOOL:${can_link_statically}>:-static>)
endforeach()
tiltbox_describe_to_windows(sample-tool "A stand-in for the tests")

# The programs of a package, with the constants that they have in the project. The tests build them with others.
foreach(program solution input_validator output_validator)
    add_executable(standalone-${program} ${PROJECT_SOURCE_DIR}/core/standalone/${program}.cpp)
    target_include_directories(standalone-${program} PRIVATE ${PROJECT_SOURCE_DIR}/core)
    set_target_properties(standalone-${program} PROPERTIES CXX_STANDARD 17)
endforeach()

# Under Wine, this system's files are on a drive.
set(drive $<$<BOOL:${CMAKE_CROSSCOMPILING}>:Z:>)

# A program under test starts as a copy of the test, and pays for that in CPU time. So AddressSanitizer keeps less
# freed memory than its usual 256 MiB.
set(test_environment LANG=C.UTF-8 LC_ALL=C.UTF-8 LANGUAGE= TSAN_OPTIONS=ignore_noninstrumented_modules=1
    ASAN_OPTIONS=quarantine_size_mb=16:malloc_context_size=8)

# What clang-tidy needs of the build: the output of moc.
add_custom_target(generated-headers)
add_dependencies(generated-headers tiltbox-gui_autogen)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/test_autogen)

# Each suite is one program, so that Qt's headers are compiled once for all of its classes; CTest runs a class at a time.
function(tiltbox_suite suite)
    tiltbox_sources(sources ${suite})
    add_executable(test-${suite} ${sources} support/test_main.cpp)
    tiltbox_describe_to_windows(test-${suite} "Tiltbox's tests")
    target_link_libraries(test-${suite} PRIVATE tiltbox-reference Qt6::Test ${ARGN})
    add_dependencies(test-${suite} tiltbox-cli sample-program sample-box-program sample-mutants sample-tool)
    target_compile_definitions(test-${suite} PRIVATE
        TILTBOX_SOURCE_FOLDER="${drive}${PROJECT_SOURCE_DIR}"
        TILTBOX_CLI="${drive}$<TARGET_FILE:tiltbox-cli>"
        TILTBOX_SAMPLE_PROGRAM="${drive}$<TARGET_FILE:sample-program>"
        TILTBOX_SAMPLE_BOX_PROGRAM="${drive}$<TARGET_FILE:sample-box-program>"
        TILTBOX_SAMPLE_MUTANTS="${drive}$<TARGET_FILE:sample-mutants>"
        TILTBOX_SAMPLE_TOOL="${drive}$<TARGET_FILE:sample-tool>")
    target_compile_options(test-${suite} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    target_include_directories(test-${suite} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/test_autogen)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")

    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        # AUTOMOC would have moc read every header that a test includes, which takes ten times as long.
        add_custom_command(OUTPUT test_autogen/${name}.moc DEPENDS ${source}
                           COMMAND Qt6::moc ${source} -i -o test_autogen/${name}.moc)
        target_sources(test-${suite} PRIVATE test_autogen/${name}.moc)
        set_property(TARGET generated-headers APPEND PROPERTY SOURCES test_autogen/${name}.moc)
        add_test(NAME ${name} COMMAND test-${suite} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()

tiltbox_suite(core)
tiltbox_suite(app tiltbox-gui)
add_dependencies(test-app tiltbox)
if(UNIX)
    # Firefox is worked through a local socket.
    find_package(Qt6 REQUIRED COMPONENTS Network)
    target_link_libraries(test-app PRIVATE Qt6::Network)
endif()
target_compile_definitions(test-app PRIVATE TILTBOX_APP="${drive}$<TARGET_FILE:tiltbox>"
    TILTBOX_LUPDATE="$<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:$<TARGET_FILE:Qt6::lupdate>>")
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    target_link_options(test-app PRIVATE LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei)
endif()
set_tests_properties(limits_test unproved_test many_marbles_test design_test generator_test job_test solving_test best_known_test monkey_test PROPERTIES LABELS threads)
# The longest start first, so that no core waits for one of them at the end.
set_tests_properties(diagnosis_test mutants_test judge_test monkey_test package_programs_test package_test stress_test testing_test
                     PROPERTIES COST 100)

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
add_test(NAME library_removed COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix} outside)
add_test(NAME library_installs COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component library --prefix ${prefix})
add_test(NAME library_serves_an_outside_program
         COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/outside outside
                 --build-generator ${CMAKE_GENERATOR}
                 --build-options -DCMAKE_PREFIX_PATH=${prefix} -DQt6_DIR=${Qt6_DIR}
                                 -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}"
                                 -DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE} -DCMAKE_STAGING_PREFIX=${prefix}
                 --test-command ${CMAKE_CROSSCOMPILING_EMULATOR} outside${CMAKE_EXECUTABLE_SUFFIX})
set_tests_properties(library_removed PROPERTIES FIXTURES_SETUP no_library)
set_tests_properties(library_installs PROPERTIES FIXTURES_REQUIRED no_library FIXTURES_SETUP library)
set_tests_properties(library_serves_an_outside_program PROPERTIES FIXTURES_REQUIRED library
                     PASS_REGULAR_EXPRESSION "no solution. 2 pushes, 3 moves")

if(benchmark_FOUND)
    tiltbox_sources(bench_sources bench)
    add_executable(tiltbox-bench EXCLUDE_FROM_ALL ${bench_sources})
    target_link_libraries(tiltbox-bench PRIVATE tiltbox-reference tiltbox-gui benchmark::benchmark)
endif()

tiltbox_sources(fit_sources fit)
add_executable(tiltbox-fit EXCLUDE_FROM_ALL ${fit_sources})
target_link_libraries(tiltbox-fit PRIVATE tiltbox-reference)

# Never built: it is here so that the fuzzers and the outside program are linted.
add_library(tiltbox-other-sources OBJECT EXCLUDE_FROM_ALL fuzz/fuzz_readers.cpp fuzz/fuzz_paths.cpp outside/main.cpp)
target_link_libraries(tiltbox-other-sources PRIVATE tiltbox-reference)
set_target_properties(tiltbox-other-sources PROPERTIES UNITY_BUILD OFF)
