#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// As much of SQLite as the book needs. Every failure is an InputError that names the file.
namespace fivefold::book {

class Database;

// A statement that is being run.
class Rows {
 public:
  Rows(const Database& database, sqlite3_stmt* statement)
      : database_(database), statement_(statement) {}
  ~Rows();
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;

  template <typename... Values>
  Rows(const Database& database, sqlite3_stmt* statement, const Values&... values)
      : Rows(database, statement) {
    int index = 0;
    (bind(++index, values), ...);
  }

  // False after the last.
  bool next();
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::optional<int> maybe(int column) const;
  [[nodiscard]] std::string text(int column) const;

 private:
  void bind(int index, std::int64_t value);
  void bind(int index, int value) { bind(index, std::int64_t{value}); }
  void bind(int index, std::optional<int> value);
  void bind(int index, const std::string& text);

  const Database& database_;
  sqlite3_stmt* statement_;
};

class Database {
 public:
  // An empty path is a database in memory. A file that cannot be written is opened for reading.
  Database(const std::string& path, bool may_create);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  // `sql` is a literal, and is prepared once. One statement cannot be run inside itself.
  template <typename... Values>
  [[nodiscard]] Rows query(const char* sql, const Values&... values) {
    return Rows(*this, prepared(sql), values...);
  }
  template <typename... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, values...).next();
  }
  // The first column of the first row, or 0.
  template <typename... Values>
  [[nodiscard]] std::int64_t number(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.integer(0) : 0;
  }
  void run_script(const char* sql);
  void roll_back() noexcept;

  [[nodiscard]] const std::string& path() const { return path_; }
  // Throws unless the status is a success.
  void check(int status) const;

 private:
  sqlite3_stmt* prepared(const char* sql);

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::map<const char*, sqlite3_stmt*> statements_;
};

// All or nothing. Without commit(), nothing.
class Transaction {
 public:
  enum class Kind : std::uint8_t { kReading, kWriting };

  Transaction(Database& database, Kind kind);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit();

 private:
  Database* open_;
};

}  // namespace fivefold::book
