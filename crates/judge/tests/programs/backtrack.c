// 15644: DFS to depth ten with no visited set, on one grid that it changes and changes back.
#include <stdio.h>
#include <string.h>

char grid[101], path[11], shortest[11];
int rows, cols, best = 11;

int roll(int cell, int step) {
    char marble = grid[cell];
    grid[cell] = '.';
    while (grid[cell + step] == '.') cell += step;
    if (grid[cell + step] == 'O') return cell + step;
    grid[cell] = marble;
    return cell;
}

void search(int red, int blue, int depth) {
    if (depth + 1 >= best) return;
    int steps[] = {cols, -1, -cols, 1};
    for (int d = 0; d < 4; d++) {
        int step = steps[d], to_red, to_blue;
        if ((red - blue) * step > 0) to_red = roll(red, step), to_blue = roll(blue, step);
        else to_blue = roll(blue, step), to_red = roll(red, step);
        path[depth] = "DLUR"[d];
        if (grid[to_blue] == 'O') { /* lost */ }
        else if (grid[to_red] == 'O') { if (depth + 1 < best) best = depth + 1, strncpy(shortest, path, best), shortest[best] = 0; /* won */ }
        else if (to_red != red || to_blue != blue) search(to_red, to_blue, depth + 1);
        if (grid[to_red] != 'O') grid[to_red] = '.';
        if (grid[to_blue] != 'O') grid[to_blue] = '.';
        grid[red] = 'R', grid[blue] = 'B';
    }
}

int main(void) {
    scanf("%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) scanf("%s", grid + row * cols);
    search(strchr(grid, 'R') - grid, strchr(grid, 'B') - grid, 0);
    if (best > 10) puts("-1");
    else printf("%d\n%s\n", best, shortest);
    return 0;
}
