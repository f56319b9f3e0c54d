// What is added to a reference solution to test `gridrules diff`: a switch for its bug, and a way to print its board.
#include <cstdio>
#include <cstdlib>

static const bool BUG = std::getenv("BUG");

struct Board {
    int origin, rows, cols;
    const char* format;  // of one cell
    int margin = 0;

    // Also lists each cell in cells.txt, from which the test learns where two runs part.
    template <class Cell>
    void print(FILE* out, int number, int turn, Cell cell) const {
        static FILE* const list = std::fopen("cells.txt", "w");
        for (int r = -margin; r < rows + margin; r++) {
            for (int c = -margin; c < cols + margin; c++) {
                const int value = cell(r, c);
                std::fprintf(out, format, value);
                if (r >= 0 && r < rows && c >= 0 && c < cols)
                    std::fprintf(list, "%d %d %d %d %d\n", number, turn, origin + r, origin + c, value);
            }
            std::fputc('\n', out);
        }
    }
};
