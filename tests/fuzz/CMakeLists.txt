# Each targets/NAME.c defines NAME_target. All of them go into one program: the test of their seeds,
# or with REDOUBT_FUZZ the fuzzer.
file(GLOB target_sources CONFIGURE_DEPENDS targets/*.c)
file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.c)
list(TRANSFORM target_sources REPLACE ".*/(.+)\\.c$" "TARGET(\\1)" OUTPUT_VARIABLE target_list)
list(JOIN target_list " " target_list)
file(CONFIGURE OUTPUT target_list.h CONTENT "#define EACH_TARGET(TARGET) ${target_list}\n")

add_library(fuzz_targets OBJECT ${target_sources} ${harness_sources})
target_include_directories(fuzz_targets PUBLIC . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(fuzz_targets PUBLIC test_support redoubt_server redoubt_train)

add_executable(fuzz_seeds_test seeds_test.c)
target_link_libraries(fuzz_seeds_test PRIVATE fuzz_targets)
add_test(NAME fuzz_seeds_test COMMAND fuzz_seeds_test)

# Only scripts/fuzz.sh builds it. Elsewhere it gives the linter its compile commands.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.c mutator.c)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
