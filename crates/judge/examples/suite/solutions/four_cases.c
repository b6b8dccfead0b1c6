// 13460: DFS that keeps each state's least depth, with each direction written out.
#include <stdio.h>

char grid[10][11], spare[100][100];
int rows, cols, best = 11;

int stops(int row, int col, int d_row, int d_col) {
    return grid[row][col] == 'O' || grid[row + d_row][col + d_col] == '#';
}

void search(int red_row, int red_col, int blue_row, int blue_col, int depth) {
    if (grid[blue_row][blue_col] == 'O' || depth >= best) return;
    if (grid[red_row][red_col] == 'O') {
        best = depth;
        return;
    }
    char *left = &spare[red_row * 10 + red_col][blue_row * cols + blue_col];
    if (*left >= 11 - depth) return;
    *left = 11 - depth;

    int red = red_col, blue = blue_col;
    while (!stops(red_row, red, 0, -1)) red--;
    while (!stops(blue_row, blue, 0, -1)) blue--;
    if (red_row == blue_row && red == blue && grid[red_row][red] != 'O') red_col < blue_col ? blue++ : red++;
    search(red_row, red, blue_row, blue, depth + 1);

    red = red_col, blue = blue_col;
    while (!stops(red_row, red, 0, 1)) red++;
    while (!stops(blue_row, blue, 0, 1)) blue++;
    if (red_row == blue_row && red == blue && grid[red_row][red] != 'O') red_col > blue_col ? blue-- : red--;
    search(red_row, red, blue_row, blue, depth + 1);

    red = red_row, blue = blue_row;
    while (!stops(red, red_col, -1, 0)) red--;
    while (!stops(blue, blue_col, -1, 0)) blue--;
    if (red_col == blue_col && red == blue && grid[red][red_col] != 'O') red_row < blue_row ? blue++ : red++;
    search(red, red_col, blue, blue_col, depth + 1);

    red = red_row, blue = blue_row;
    while (!stops(red, red_col, 1, 0)) red++;
    while (!stops(blue, blue_col, 1, 0)) blue++;
    if (red_col == blue_col && red == blue && grid[red][red_col] != 'O') red_row > blue_row ? blue-- : red--;
    search(red, red_col, blue, blue_col, depth + 1);
}

int main(void) {
    int red = 0, blue = 0;
    scanf("%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) scanf("%s", grid[row]);
    for (int row = 1; row < rows - 1; row++) {
        for (int col = 1; col < cols - 1; col++) {
            if (grid[row][col] == 'R') red = row * 10 + col;
            if (grid[row][col] == 'B') blue = row * 10 + col;
        }
    }
    search(red / 10, red % 10, blue / 10, blue % 10, 0);
    printf("%d\n", best > 10 ? -1 : best);
    return 0;
}
