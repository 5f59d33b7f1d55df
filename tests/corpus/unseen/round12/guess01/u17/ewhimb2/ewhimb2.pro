TEMPLATE = app
CONFIG += console
CONFIG -= qt
SOURCES += main.c
HEADERS += \
    brain.h
