// Problem 14502: try every three empty cells as walls, and let the virus spread on a copy.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[] DY = {-1, 0, 0, 1};
    static final int[] DX = {0, -1, 1, 0};
    static int n, m;
    static int[][] lab;
    static List<int[]> empty = new ArrayList<>();
    static List<int[]> viruses = new ArrayList<>();

    static int safeCells(int[]... walls) {
        // Copy every row, or this trial would infect the next.
        int[][] trial = new int[n][];
        for (int y = 0; y < n; y++) trial[y] = lab[y].clone();
        for (int[] wall : walls) trial[wall[0]][wall[1]] = 1;

        Queue<int[]> queue = new ArrayDeque<>(viruses); // One search, from all the viruses at once.
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int d = 0; d < 4; d++) {
                int ny = cell[0] + DY[d], nx = cell[1] + DX[d];
                if (ny < 0 || nx < 0 || ny >= n || nx >= m || trial[ny][nx] != 0) continue;
                trial[ny][nx] = 2;
                queue.add(new int[] {ny, nx});
            }
        }

        int safe = 0;
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < m; x++) {
                if (trial[y][x] == 0) safe++;
            }
        }
        return safe;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        n = Integer.parseInt(line.nextToken());
        m = Integer.parseInt(line.nextToken());
        lab = new int[n][m];
        for (int y = 0; y < n; y++) {
            line = new StringTokenizer(in.readLine());
            for (int x = 0; x < m; x++) {
                lab[y][x] = Integer.parseInt(line.nextToken());
                if (lab[y][x] == 0) empty.add(new int[] {y, x});
                if (lab[y][x] == 2) viruses.add(new int[] {y, x});
            }
        }

        int best = 0;
        // Each wall comes after the one before it, so no set of three is tried in six orders.
        for (int a = 0; a < empty.size(); a++) {
            for (int b = a + 1; b < empty.size(); b++) {
                for (int c = b + 1; c < empty.size(); c++) {
                    best = Math.max(best, safeCells(empty.get(a), empty.get(b), empty.get(c)));
                }
            }
        }
        System.out.println(best);
    }
}
