// Reads a register with Go's sumdb packages, which share no code with ours.
// It takes a request as JSON on its input, and prints what it verified or why it refused.
package main

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

type request struct {
	URL, Key string
	Earlier  string // a checkpoint that the log must extend
	Proofs   []struct{ Entry, Proof string }
	Notes    []string
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// server is the URL of a log, and its tlog.TileReader.
type server string

func (s server) get(path string) []byte {
	response := must(http.Get(string(s) + "/" + path))
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		log.Fatalf("%s: %s", path, response.Status)
	}
	return must(io.ReadAll(response.Body))
}

// tile fetches by the paths of c2sp.org/tlog-tiles, which omit the height and say "entries" for "data".
func (s server) tile(tile tlog.Tile) []byte {
	return s.get(strings.NewReplacer("tile/8/data/", "tile/entries/", "tile/8/", "tile/").Replace(tile.Path()))
}

func (server) Height() int                     { return 8 }
func (server) SaveTiles([]tlog.Tile, [][]byte) {}

func (s server) ReadTiles(tiles []tlog.Tile) (data [][]byte, err error) {
	for _, tile := range tiles {
		data = append(data, s.tile(tile))
	}
	return data, nil
}

func (s server) entries(size int64) (entries []string) {
	for _, tile := range tlog.NewTiles(8, 0, size) {
		// Old releases of tlog list every width of the last tile.
		if tile.L != 0 || (tile.W < 256 && tile.N*256+int64(tile.W) != size) {
			continue
		}
		tile.L = -1
		for bundle := s.tile(tile); len(bundle) > 0; {
			end := 2 + int(binary.BigEndian.Uint16(bundle))
			entries, bundle = append(entries, string(bundle[2:end])), bundle[end:]
		}
	}
	return entries
}

func openCheckpoint(signed string, keys note.Verifiers) tlog.Tree {
	lines := strings.Split(must(note.Open([]byte(signed), keys)).Text, "\n")
	return tlog.Tree{N: must(strconv.ParseInt(lines[1], 10, 64)), Hash: must(tlog.ParseHash(lines[2]))}
}

func checkProof(entry, proof string, keys note.Verifiers) {
	heading, checkpoint, _ := strings.Cut(proof, "\n\n")
	lines := strings.Split(heading, "\n")
	if lines[0] != "c2sp.org/tlog-proof@v1" {
		log.Fatal("not a tlog-proof")
	}
	index := must(strconv.ParseInt(strings.TrimPrefix(lines[1], "index "), 10, 64))
	var hashes tlog.RecordProof
	for _, line := range lines[2:] {
		hashes = append(hashes, must(tlog.ParseHash(line)))
	}
	tree := openCheckpoint(checkpoint, keys)
	check(tlog.CheckRecord(hashes, tree.N, tree.Hash, index, tlog.RecordHash([]byte(entry))))
}

// rootOf rebuilds the tree from its entries alone: Debian 12's tlog does not check every tile against its parent.
func rootOf(entries []string) tlog.Hash {
	var stored []tlog.Hash
	read := tlog.HashReaderFunc(func(places []int64) (hashes []tlog.Hash, err error) {
		for _, place := range places {
			hashes = append(hashes, stored[place])
		}
		return hashes, nil
	})
	for index, entry := range entries {
		stored = append(stored, must(tlog.StoredHashes(int64(index), []byte(entry), read))...)
	}
	return must(tlog.TreeHash(int64(len(entries)), read))
}

func main() {
	var asked request
	check(json.NewDecoder(os.Stdin).Decode(&asked))
	keys := note.VerifierList(must(note.NewVerifier(asked.Key)))
	register := server(asked.URL)
	tree := openCheckpoint(string(register.get("checkpoint")), keys)
	tiles := tlog.TileHashReader(tree, register)

	entries := register.entries(tree.N)
	if rootOf(entries) != tree.Hash {
		log.Fatal("the entries have another root")
	}
	var places []int64
	for index := range entries {
		places = append(places, tlog.StoredHashIndex(0, int64(index)))
	}
	for index, hash := range must(tiles.ReadHashes(places)) {
		if hash != tlog.RecordHash([]byte(entries[index])) {
			log.Fatalf("inconsistent tile at entry %d", index)
		}
	}

	earlier := openCheckpoint(asked.Earlier, keys)
	check(tlog.CheckTree(must(tlog.ProveTree(tree.N, earlier.N, tiles)), tree.N, tree.Hash, earlier.N, earlier.Hash))
	for _, proved := range asked.Proofs {
		checkProof(proved.Entry, proved.Proof, keys)
	}
	for _, signed := range asked.Notes {
		must(note.Open([]byte(signed), keys))
	}
	fmt.Printf("%d of %d entries, %d proofs, %d notes", len(entries), tree.N, len(asked.Proofs), len(asked.Notes))
}
