# A project of its own, against an installed Redoubt:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build
cmake_minimum_required(VERSION 3.20)
project(redoubt_examples LANGUAGES C)

find_package(redoubt 0.1 REQUIRED)

add_executable(referee referee.c)
target_link_libraries(referee PRIVATE redoubt::redoubt)

add_executable(sample sample.c)
target_link_libraries(sample PRIVATE redoubt::redoubt)

add_executable(campaign campaign.c)
target_link_libraries(campaign PRIVATE redoubt::static)
