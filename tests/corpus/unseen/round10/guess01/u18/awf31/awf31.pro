TEMPLATE = app
CONFIG += console
CONFIG -= app_bundle qt

SOURCES += main.c
