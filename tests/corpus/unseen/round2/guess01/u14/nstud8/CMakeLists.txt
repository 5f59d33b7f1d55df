cmake_minimum_required(VERSION 3.10)
project(nstud8)
add_executable(nstud8 main.cpp)
