cmake_minimum_required(VERSION 3.10)
project(Outsmart)
add_executable(Outsmart main.cpp)
