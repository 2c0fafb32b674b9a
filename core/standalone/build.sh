#!/bin/sh
# Builds the output validator, here or as the file that is named.
folder=$(dirname "$0")
exec "${CXX:-g++}" -O2 -std=c++17 -o "${1:-$folder/validator}" "$folder/validator.cpp"
