"""One exact search for islands and wild gardens. Each puzzle supplies its states and their bounds."""
