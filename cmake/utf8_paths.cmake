# Our file names are UTF-8, and libstdc++ takes them so on Windows. But that of GCC 12.2 widens them
# byte by byte (GCC bug 95048), so the build uses a copy of its header with that one line mended.
find_file(PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(PATH_HEADER AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  file(READ ${PATH_HEADER} header)
  string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
                 "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/mended/bits/fs_path.h CONTENT "@header@" @ONLY)
  include_directories(SYSTEM ${PROJECT_BINARY_DIR}/mended)
endif()
