// 13460: DFS that draws the marbles before each tilt, rolls blue, red and blue, and erases them.
#include <stdio.h>
#include <string.h>

char grid[101];
int rows, cols, best = 11;

// A marble that has fallen is at cell 0.
int roll(int cell, int step) {
    if (!cell) return 0;
    char marble = grid[cell];
    grid[cell] = '.';
    while (grid[cell + step] == '.') cell += step;
    if (grid[cell + step] == 'O') return 0; /* fell */
    grid[cell] = marble;
    return cell;
}

void erase(int cell) {
    if (cell) grid[cell] = '.';
}

void search(int red, int blue, int depth) {
    if (depth + 1 >= best) return;
    int steps[] = {1, cols, -1, -cols};
    for (int d = 0; d < 4; d++) {
        grid[red] = 'R', grid[blue] = 'B';
        int to_blue = roll(blue, steps[d]), to_red = roll(red, steps[d]);
        to_blue = roll(to_blue, steps[d]);
        if (!to_blue) { /* lost */ }
        else if (!to_red) best = depth + 1;
        else if (to_red != red || to_blue != blue) search(to_red, to_blue, depth + 1);
        erase(to_red);
        erase(to_blue);
    }
}

int main(void) {
    scanf("%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) scanf("%s", grid + row * cols);
    search(strchr(grid, 'R') - grid, strchr(grid, 'B') - grid, 0);
    printf("%d\n", best > 10 ? -1 : best);
    return 0;
}
