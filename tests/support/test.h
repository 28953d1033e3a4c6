#pragma once

/// \file
/// What every test file includes. It defines a QObject with private slots, then ends with
///
///     ROAM_TEST(TestThing)
///     #include "test_thing.moc"

#include "core/base/result.h"

#include <QTest>

#include <functional>
#include <memory>
#include <source_location>

namespace roam {

/// These let QCOMPARE check a message against its English.
inline bool operator==(const Message& message, const char* english)
{
    return message.english() == english;
}

inline char* toString(const Message& message)
{
    return qstrdup(message.english().c_str());
}

} // namespace roam

namespace roam::test {

using Factory = std::function<std::unique_ptr<QObject>()>;

bool registerTest(const char* name, Factory make);

/// Runs every registered class or, if the first argument names one, that class with the other
/// arguments: `test_base TestTime readsDurations`.
int runTests(QStringList arguments);

/// Fails the test function that is running, and leaves it. The rest of the class still runs.
[[noreturn]] void abortTest(const QString& why,
                            const std::source_location& where = std::source_location::current());

/// Runs a test function, and records a call of abortTest() as its failure.
void runAbortable(const std::function<void()>& testFunction);

/// A test class whose functions are called through runAbortable(). Qt Test before 6.8 ends the
/// whole program when an exception leaves a test function, so it must be caught before Qt sees it.
template <class Test>
class Abortable final : public Test {
public:
    const QMetaObject* metaObject() const override
    {
        static const QMetaObject guarded = [] {
            QMetaObject meta = Test::staticMetaObject;
            meta.d.static_metacall = [](QObject* object, QMetaObject::Call call, int id,
                                        void** args) {
                runAbortable(
                    [&] { Test::staticMetaObject.d.static_metacall(object, call, id, args); });
            };
            return meta;
        }();
        return &guarded;
    }
};

template <class Test>
bool registerTest(const char* name)
{
    return registerTest(name, [] { return std::make_unique<Abortable<Test>>(); });
}

/// The value of a result that the test needs; an error fails the test with its message.
template <class T>
T must(Result<T> result, const std::source_location& where = std::source_location::current())
{
    if (!result) {
        abortTest(QString::fromStdString(result.error().message()), where);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// The message of a result that should have failed.
template <class T>
QString failureOf(const Result<T>& result)
{
    return result ? QStringLiteral("(no error)") : QString::fromStdString(result.error().message());
}

inline QString asQString(const QString& text)
{
    return text;
}

inline QString asQString(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

inline QString asQString(const Message& message)
{
    return QString::fromStdString(message.english());
}

inline QString asQString(const char* text)
{
    return QString::fromUtf8(text);
}

} // namespace roam::test

#define ROAM_TEST(Class)                                                                           \
    [[maybe_unused]] const bool registered##Class = roam::test::registerTest<Class>(#Class);

#define ROAM_CONTAINS(text, part)                                                                  \
    QVERIFY2(roam::test::asQString(text).contains(roam::test::asQString(part)),                    \
             qPrintable(roam::test::asQString(text)))

#define ROAM_NEAR(actual, expected, tolerance)                                                     \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                       \
             qPrintable(QStringLiteral("%1, expected %2")                                          \
                            .arg(static_cast<double>(actual), 0, 'g', 15)                          \
                            .arg(static_cast<double>(expected), 0, 'g', 15)))
