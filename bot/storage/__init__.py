"""All the SQL. Each function runs inside the transaction that it is handed."""
