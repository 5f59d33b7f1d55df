TEMPLATE = app
CONFIG += console c++11
CONFIG -= qt

SOURCES += main.cpp
