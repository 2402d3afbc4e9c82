cmake_minimum_required(VERSION 3.20)
project(fate_of LANGUAGES CXX)

find_package(lifefate 0.1 REQUIRED)
add_executable(fate-of main.cpp)
target_link_libraries(fate-of PRIVATE lifefate::lifefate)
