#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // An analysis keeps the answers of builds there.
    const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8());
    return duel::test::runSuites();
}
